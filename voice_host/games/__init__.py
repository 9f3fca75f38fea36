"""The games. Each is one folder."""
