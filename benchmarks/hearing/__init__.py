"""How well the host hears, beside the usual pipeline."""
