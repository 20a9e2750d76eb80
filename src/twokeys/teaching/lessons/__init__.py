"""A teacher's group of rooms, all playing one game, joined by one code."""
