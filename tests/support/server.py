"""The real server, in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

COMMAND = [sys.executable, "-c", "from twokeys.cli import main; main()"]
_READY = re.compile(r"ready at (http://\S+?)/?$")


class RunningServer:
    def __init__(self, folder: Path, arguments, command=COMMAND, env=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.url = None
        self.banner = []
        self.process = None
        self._arguments, self._command = [str(argument) for argument in arguments], command
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("TWOKEYS_")} | (env or {})

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2]) if self.url else 0

    @property
    def log(self) -> str:
        """All that the server has written to its standard error."""
        return (self.folder / "server.log").read_text(encoding="utf-8")

    def start(self) -> None:
        """Returns once it serves. Started again, it keeps its port and its data."""
        options = ["--port", str(self.port), "--data", str(self.folder / "data"), *self._arguments]
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", *options],
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                env=self._env,
                cwd=self.folder,
            )
        self.banner = []
        for line in self.process.stdout:
            self.banner.append(line.rstrip())
            if ready := _READY.search(line.rstrip()):
                self.url = ready[1]
            if line.startswith("Press Ctrl+C"):
                return
        raise AssertionError(f"The server did not start:\n{self.log}")

    def stop(self) -> None:
        self.process.terminate()
        self._reap()

    def kill(self) -> None:
        """As `kill -9` does: with no chance to save anything."""
        self.process.kill()
        self._reap()

    def restart(self) -> None:
        self.stop()
        self.start()

    def _reap(self):
        try:
            self.process.wait(timeout=60)
        finally:
            self.process.kill()
            self.process.stdout.close()


@contextmanager
def running_server(folder: Path, *arguments, **options):
    """`arguments` go to `twokeys serve`. A traceback in the server's log fails the test."""
    server = RunningServer(folder, arguments, **options)
    server.start()
    try:
        yield server
    finally:
        server.stop()
    assert "Traceback" not in server.log, server.log
