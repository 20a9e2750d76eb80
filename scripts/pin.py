"""Writes the versions that uv has chosen into pyproject.toml. With --upgrade, it chooses afresh first."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = ROOT / "pyproject.toml"
PINS = re.compile(r"^constraint-dependencies = \[.*?^\]", re.MULTILINE | re.DOTALL)
EXPORT = ["export", "--all-extras", "--no-hashes", "--no-header", "--no-annotate", "--no-emit-project"]


def write(pins: list[str]) -> None:
    block = "".join(["constraint-dependencies = [\n", *(f'    "{pin}",\n' for pin in pins), "]"])
    PROJECT.write_text(PINS.sub(lambda _: block, PROJECT.read_text(encoding="utf-8")), encoding="utf-8")


def main() -> None:
    upgrade = ["--upgrade"] if "--upgrade" in sys.argv else []
    if upgrade:
        write([])
    chosen = subprocess.check_output([ROOT / "scripts" / "uv", *EXPORT, *upgrade], text=True)
    write([line for line in chosen.splitlines() if "==" in line])


if __name__ == "__main__":
    main()
