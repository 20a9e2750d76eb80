"""One connection's hold on a seat: it keeps the player online, and has their newest view."""

from twokeys.rooms.runtime.live import LiveRoom, UnknownCode
from twokeys.rooms.runtime.node import Node
from twokeys.rooms.runtime.snapshot import Snapshot
from twokeys.rooms.view import View


class Watch:
    def __init__(self, live: LiveRoom, token_hash: str, node: Node) -> None:
        self.returning = False
        """The connection is ending in good order, and another will follow."""
        self.live, self.token_hash, self._node = live, token_hash, node

    def seats_view(self) -> View:
        """The newest. Any before it are never sent, so a slow phone holds nothing up."""
        return self._saved().seats_view(self.token_hash)

    def view(self) -> View:
        return self._saved().view(self.token_hash, self._node.now())

    def now(self) -> int:
        return max(self._node.now(), self._saved().now)

    def _saved(self) -> Snapshot:
        if self.live.saved is None:
            raise UnknownCode
        return self.live.saved
