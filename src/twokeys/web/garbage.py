"""When the server looks for garbage in cycles.

Every player waits while Python searches the whole heap, and left alone it does so every minute under load.
"""

import gc
import sys

GROWTH = 1.5
"""The whole heap is searched once it has grown by this much since the last time."""
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        self._blocks = 0

    def start(self) -> None:
        """What has been made so far lives as long as the server does, and is never searched."""
        gc.freeze()
        gc.set_threshold(20_000, 1, _NEVER)
        self._blocks = sys.getallocatedblocks()

    def tick(self, count: int) -> None:
        """Called ten times a second, so that there is little that is new to search."""
        gc.collect(1)
        if count % 20 == 0 and sys.getallocatedblocks() > self._blocks * GROWTH:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
