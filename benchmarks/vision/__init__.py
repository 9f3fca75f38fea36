"""Reading cards from simulated pictures of a table."""
