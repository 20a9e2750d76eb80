"""Classroom levels: a team solves challenges at the stations of a 3D room."""

from twokeys.engines.stations.engine import StationsEngine

__all__ = ["StationsEngine"]
