"""Text to commands, and lines to sentences. Each language is a folder of data."""
