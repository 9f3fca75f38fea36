"""The frame of a keepsake: one HTML page that needs nothing else."""

from html import escape
from pathlib import Path

_STYLE = Path(__file__).with_name("keepsake.css").read_text("utf-8")


def document(language: str, mark: str, title: str, subtitle: str, body: str) -> str:
    """The title and the subtitle are text. The mark and the body are HTML."""
    return f"""<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
{mark}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_STYLE}</style>
</head>
<body><main>
<header><h1>{escape(title)}</h1><p>{escape(subtitle)}</p></header>
{body}
</main></body>
</html>
"""
