"""The pictures on Story cards, and the look of the six colours."""
