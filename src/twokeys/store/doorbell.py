"""How a node tells the others that something changed. A ring may be lost, so nothing may depend on one."""

from collections.abc import Callable


class Doorbell:
    """The doorbell of a node that is alone: nobody hears it."""

    def __init__(self) -> None:
        self._listeners: dict[str, Callable[[str], None]] = {}

    def listen(self, topic: str, listener: Callable[[str], None]) -> None:
        """The listener is called on the event loop, with the text of each ring from another node."""
        self._listeners[topic] = listener

    def ring(self, topic: str, text: str) -> None:
        """Returns at once. Ring after the commit, never inside it."""

    def start(self) -> None:
        """Called on the event loop."""

    def close(self) -> None:
        pass

    def _hear(self, rings: list[list[str]]) -> None:
        for topic, text in rings:
            if listener := self._listeners.get(topic):
                listener(text)
