"""How well the host understands wordings that it has not seen, and the training of its classifier."""
