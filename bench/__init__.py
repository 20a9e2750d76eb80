"""Measures the server on loopback. `./scripts/bench` runs it, and docs/speed.md has the method."""
