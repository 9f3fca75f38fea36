"""The real command line, with one more game."""

import sys

from tests.third_game import MATCHES
from voice_host.cli import main
from voice_host.cli.games import GAMES

GAMES[MATCHES.name] = MATCHES
sys.exit(main())
