"""Waiting for another thread or process."""

import time

PATIENCE_SECONDS = 60
"""Only so that a fault ends the test. Nothing here measures speed."""


def until(condition):
    """Returns the first true result."""
    given_up = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < given_up, "It never happened."
        time.sleep(0.02)
    return result
