"""The registry of engines. Each lives in a folder of its own, and imports no other.

To add one, see “Adding an engine” in docs/architecture.md. `tests/toy` is the smallest whole example.
"""

from twokeys.engines.case import CaseEngine
from twokeys.engines.defuse import DefuseEngine
from twokeys.engines.labyrinth import LabyrinthEngine
from twokeys.engines.scene import SceneEngine
from twokeys.engines.stations import StationsEngine
from twokeys.engines.story import StoryEngine
from twokeys.engines.sync import SyncEngine
from twokeys.rules.engine import AnyEngine

_ALL: list[AnyEngine] = [
    StoryEngine(),
    DefuseEngine(),
    SceneEngine(),
    SyncEngine(),
    LabyrinthEngine(),
    StationsEngine(),
    CaseEngine(),
]
ENGINES = {engine.name: engine for engine in _ALL}
