"""Reading a zip that someone sent, in memory and within limits."""

import io
import lzma
import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress

from twokeys.content.parsing.text import MIB
from twokeys.rules.refusal import Invalid

MAX_ZIP_BYTES = 100 * MIB
"""Both packed and unpacked."""
MAX_ZIP_FILES = 1000
_HIDDEN = re.compile(r"(^|/)(\.|__MACOSX/)")
_NAMED_IN_UTF8 = 0x800
_CODE_PAGES = (437, 850, 852, 857, 866, 737, 775, 855, 862, 720, 874, 1258, 932, 936, 949, 950)
"""Windows writes names in the code page of its language, and the zip does not say which that was."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, OverflowError)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK")


def unzipped(data: bytes) -> dict[str, bytes]:
    """Each file by its path, without the hidden ones that macOS adds."""
    if not is_zip(data):
        raise Invalid("bad_zip")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {_path(member): member for member in archive.infolist() if not member.is_dir()}
            if len(members) > MAX_ZIP_FILES or sum(m.file_size for m in members.values()) > MAX_ZIP_BYTES:
                raise Invalid("bad_zip.too_large", files=MAX_ZIP_FILES, mib=MAX_ZIP_BYTES // MIB)
            # With no size, `read` would inflate all that a file holds, whatever size it claims.
            return {
                path: archive.open(member).read(member.file_size + 1)
                for path, member in members.items()
                if not _HIDDEN.search(path)
            }
    except RuntimeError:
        raise Invalid("bad_zip.password") from None
    except _DAMAGE:
        raise Invalid("bad_zip.damaged") from None


class Folder:
    """The files in one file's folder, found as the computer that zipped them would have found them."""

    def __init__(self, files: Mapping[str, bytes], beside: str) -> None:
        self.start = start = beside[: beside.rfind("/") + 1]
        self.files = {
            name.removeprefix(start): data for name, data in files.items() if name.startswith(start)
        }
        self._caseless = {name.casefold(): name for name in self.files}

    def find(self, path: str) -> str | None:
        """The name in `files` of the one that a game means by that path."""
        path = unicodedata.normalize("NFC", path)
        if found := path if path in self.files else self._caseless.get(path.casefold()):
            return found
        for page in _CODE_PAGES:
            with suppress(UnicodeError):
                if (misread := _tidy(_guessed(path.encode(f"cp{page}")))) in self.files:
                    return misread
        return None


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def _path(member: zipfile.ZipInfo) -> str:
    name = member.orig_filename
    if not member.flag_bits & _NAMED_IN_UTF8:
        name = _unicode_extra(member.extra) or _guessed(name.encode("cp437"))
    return _tidy(name)


def _tidy(name: str) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _guessed(name: bytes) -> str:
    """Finder writes UTF-8, and does not say so."""

    def decoded(part: bytes) -> str:
        try:
            return part.decode()
        except UnicodeDecodeError:
            return part.decode("cp437")

    return "/".join(map(decoded, name.split(b"/")))


def _unicode_extra(extra: bytes) -> str | None:
    """7-Zip and WinRAR put the true name in field 0x7075, after a version and a checksum."""
    while len(extra) >= 4:
        end = 4 + int.from_bytes(extra[2:4], "little")
        if extra.startswith(b"up"):
            return extra[9:end].decode(errors="replace")
        extra = extra[end:]
    return None
