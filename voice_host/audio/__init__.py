"""Sound devices, recordings, echo and voices."""
