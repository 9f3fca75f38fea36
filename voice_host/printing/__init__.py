"""Cards, stickers and braille labels for a deck."""
