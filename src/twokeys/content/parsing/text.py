"""A file's bytes, as text."""

import re

from twokeys.content.problems import Unreadable

MIB = 1024 * 1024
MAX_FILE_BYTES = 2 * MIB

_LINE_END = re.compile(r"\r\r?\n|\r")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_DOCUMENTS = {(b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "not_text.document", (b"{\\rtf",): "not_text.rtf"}


def decode(data: bytes, limit: int = MAX_FILE_BYTES) -> str:
    """Reads text in whatever encoding it was saved. Every kind of line end becomes a newline."""
    if len(data) > limit:
        raise Unreadable("file_too_large", limit=limit // MIB)
    for marks, key in _DOCUMENTS.items():
        if data.startswith(marks):
            raise Unreadable(key)
    import chardet  # Slow to import, and most files are UTF-8.

    found = chardet.detect(
        data, max_bytes=limit, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True
    )
    if found["encoding"] is None:
        raise Unreadable("not_text", type=found["mime_type"])
    try:
        text = data.decode(found["encoding"])
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Unreadable("bad_encoding", line=line, encoding=found["encoding"].upper()) from None
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))  # DOS ends a file with Ctrl+Z.
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise Unreadable("control_character", line=line, character=ord(control[0]))
    return text
