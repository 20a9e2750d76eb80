"""Programs that some tests need."""

import os

import pytest


def need(found, name):
    """Skips a test that needs a program which is missing. In CI that is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
