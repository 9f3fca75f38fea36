"""An offline, voice-first host for two party card games.

The public interface is the `voice-host` command, its JSON output and its file formats. Every
module in this package is private.
"""

__all__: list[str] = []
