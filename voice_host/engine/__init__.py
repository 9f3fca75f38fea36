"""The games, as pure functions on frozen data: no clock, no audio and no words."""
