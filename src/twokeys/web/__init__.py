"""Routes, the socket and static files."""
