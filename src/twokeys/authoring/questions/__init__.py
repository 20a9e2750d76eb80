"""Reading and writing sets of questions. Each format is one module."""
