"""A file's bytes, as text."""

import codecs
import re

from twokeys.library.problems import Unreadable

MIB = 1024 * 1024
MAX_FILE_BYTES = 2 * MIB

_LINE_END = re.compile(r"\r\r?\n|\r")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_SAVE_AS_UTF8 = "Save it again with the encoding UTF-8."
_OTHER_KINDS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "is in the encoding UTF-32",
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "is a word processor's document or an archive, not plain text",
    (b"{\\rtf",): "is rich text (RTF), not plain text",
}


def decode(data: bytes) -> str:
    """Reads UTF-8, or UTF-16 with a byte order mark. Every kind of line end becomes a newline."""
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable(
            f"The file is larger than the limit of {MAX_FILE_BYTES // MIB} MiB.",
            "Shorten it, and keep pictures in files of their own.",
        )
    for marks, cause in _OTHER_KINDS.items():
        if data.startswith(marks):
            raise Unreadable(f"The file {cause}.", "Save it as plain text, with the encoding UTF-8.")
    text = _utf16(data) if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else _utf8(data)
    text = _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))  # DOS ends a file with Ctrl+Z.
    if control := _CONTROL.search(text):
        raise Unreadable(
            f"This line holds an invisible control character, U+{ord(control[0]):04X}.",
            "Delete it, or type the line again.",
            text.count("\n", 0, control.start()) + 1,
        )
    return text


def _utf16(data: bytes) -> str:
    try:
        return data.decode("utf-16")
    except UnicodeDecodeError:
        raise Unreadable("The file's encoding is UTF-16, but it is damaged.", _SAVE_AS_UTF8) from None


def _utf8(data: bytes) -> str:
    if data[:64].count(0) > len(data[:64]) // 4:
        raise Unreadable(
            "The file is not UTF-8 text. Its encoding may be UTF-16 without a byte order mark.", _SAVE_AS_UTF8
        )
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        raise Unreadable(
            f"The file's encoding is not UTF-8: byte 0x{data[error.start]:02X} on this line suggests "
            "an older one, such as Windows-1252 (ANSI) or Latin-1.",
            _SAVE_AS_UTF8,
            len(data[: error.start + 1].splitlines()),
        ) from None
