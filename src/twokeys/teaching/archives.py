"""Reading a zip that someone sent, in memory and within limits."""

import io
import lzma
import posixpath
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping

from twokeys.library.text import MIB
from twokeys.rules.refusal import Invalid

MAX_ZIP_BYTES = 100 * MIB
"""Both packed and unpacked."""
MAX_ZIP_FILES = 1000
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError, OverflowError)


def is_zip(data: bytes) -> bool:
    return data.startswith(b"PK")


def unzipped(data: bytes) -> dict[str, bytes]:
    """Each file by its path, without the hidden ones that macOS adds."""
    if not is_zip(data):
        raise Invalid("bad_zip", "That is not a zip file.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {_path(member): member for member in archive.infolist() if not member.is_dir()}
            if len(members) > MAX_ZIP_FILES or sum(m.file_size for m in members.values()) > MAX_ZIP_BYTES:
                limits = f"{MAX_ZIP_FILES:,} files and {MAX_ZIP_BYTES // MIB} MiB"
                raise Invalid("bad_zip", f"Unpacked, that zip passes the limit of {limits}.")
            shown = (path for path in members if not any(part.startswith(".") for part in path.split("/")))
            return {path: archive.read(members[path]) for path in shown}
    except RuntimeError:
        raise Invalid(
            "bad_zip", "That zip has a password, or an unusual compression. Zip it again."
        ) from None
    except _DAMAGE:
        raise Invalid("bad_zip", "That zip is damaged or cut short. Download it again.") from None


def beside(path: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files in that one's folder, by their paths from there."""
    folder = path[: path.rfind("/") + 1]
    return {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}


def zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return buffer.getvalue()


def _path(member: zipfile.ZipInfo) -> str:
    return posixpath.normpath(unicodedata.normalize("NFC", member.filename).replace("\\", "/"))
