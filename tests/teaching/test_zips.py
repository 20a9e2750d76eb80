import io
import struct
import tracemalloc
import zipfile

import pytest

from twokeys.authoring.zips import unzipped
from twokeys.rules.refusal import Refusal


def test_a_file_that_understates_its_size_is_refused_without_being_inflated():
    size, packed = 50_000_000, io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("big.json", bytes(size))
    lying = packed.getvalue().replace(struct.pack("<I", size), struct.pack("<I", 10))
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="damaged"):
            unzipped(lying)
        assert tracemalloc.get_traced_memory()[1] < size / 10
    finally:
        tracemalloc.stop()
