"""Making a case: the evening first, then its lies and evidence, then who holds what, and last the words."""
