"""Codes, seats and the life of a room, from its lobby to its result."""
