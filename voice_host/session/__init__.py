"""The host: takes a message, advances the game, saves it, speaks and publishes."""
