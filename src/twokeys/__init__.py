"""Two Keys: games that people solve by talking. These modules are internal; docs/api.md is the promise."""
