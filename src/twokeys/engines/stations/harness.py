"""Runs a pupil's program. The browser's Pyodide worker and the authors' commands both run this very file.

It must import nothing but the standard library, and the server must never call it.
"""

import builtins
import io
import json
import linecache
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import NoReturn

OUTPUT_LIMIT = 10_000
PROGRAM = "main.py"
_CURLY_QUOTES = "‘’“”"


class _Screen(io.TextIOBase):
    def __init__(self, emit: Callable[[str], object] | None) -> None:
        self.text = ""
        self.truncated = False
        self._emit = emit

    def write(self, text: str) -> int:
        kept = text[: OUTPUT_LIMIT - len(self.text)]
        self.truncated |= kept != text
        self.text += kept
        if kept and self._emit:
            self._emit(kept)
        return len(text)


def run(code: str, typed: str = "", emit: Callable[[str], object] | None = None) -> str:
    """Runs `code` afresh, with `typed` as its input. `emit` hears the output as it is printed.

    Returns JSON: `{output, truncated, error}`. `error` is null, or `{kind, line, text}`, where `kind` is
    `curly_quotes`, `no_input` or `exception`, and `text` is the traceback.
    """
    screen, keyboard = _Screen(emit), io.StringIO(typed)

    def read(prompt: object = "") -> str:
        screen.write(str(prompt))
        line = keyboard.readline()
        if not line:
            raise EOFError("input() was called, and there is no input left to read")
        line = line.rstrip("\r\n")
        screen.write(line + "\n")
        return line

    def leave(status: object = None) -> NoReturn:
        raise SystemExit(status)

    names = {
        "__name__": "__main__",
        "__builtins__": vars(builtins) | {"input": read, "exit": leave, "quit": leave},
    }
    linecache.cache[PROGRAM] = (len(code), None, code.splitlines(keepends=True), PROGRAM)
    error, stdin, sys.stdin = None, sys.stdin, keyboard
    try:
        with redirect_stdout(screen), redirect_stderr(io.StringIO()):
            exec(compile(code, PROGRAM, "exec"), names)
    except SystemExit:
        pass
    except BaseException as fault:
        error = _described(fault)
    finally:
        sys.stdin = stdin
    return json.dumps({"output": screen.text, "truncated": screen.truncated, "error": error})


def _described(fault: BaseException) -> dict[str, object]:
    frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if frame.filename == PROGRAM]
    text = "".join([*traceback.format_list(frames[-5:]), *traceback.format_exception_only(fault)]).rstrip()
    kind, line = (
        "no_input" if isinstance(fault, EOFError) else "exception",
        frames[-1].lineno if frames else None,
    )
    if isinstance(fault, SyntaxError):
        line = line or fault.lineno
        if any(quote in fault.msg for quote in _CURLY_QUOTES):
            kind = "curly_quotes"
            text += "\nPython needs straight quotes, ' or \", in place of the curly ones."
    return {"kind": kind, "line": line, "text": text}
