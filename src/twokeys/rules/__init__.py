"""What the engines share. Nothing here does I/O or reads a clock."""
