"""Mazes that are generated for each room: chambers that look alike, joined by corridors."""
