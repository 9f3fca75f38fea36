"""What joins audio/ and recognition/ for a session."""
