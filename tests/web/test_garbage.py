import subprocess
import sys

# In a process of its own, since it changes how the whole process collects.
PROGRAM = """
import sys, weakref
from twokeys.web.garbage import BLOCKS_EACH, Collector

class Loop:
    def __init__(self):
        self.me = self

rooms = 0
collector = Collector(lambda: rooms)
collector.start()
young, old = weakref.ref(Loop()), Loop()
collector.tick(0)
old = weakref.ref(old)
collector.tick(0)
print(young() is None, old() is None)

ballast = [object() for _ in range(sys.getallocatedblocks())]
rooms = len(ballast) // BLOCKS_EACH
collector.tick(0)
print(old() is None)
rooms = 0
collector.tick(0)
print(old() is None)
"""


def test_young_garbage_goes_at_once_and_old_garbage_when_rooms_do_not_explain_the_heap():
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert said.split() == ["True", "False", "False", "True"]
