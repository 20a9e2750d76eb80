"""A filter for `optimize-model`: a picture in, and WebP out, fitted inside a square of the given side."""

import io
import sys

from PIL import Image

QUALITY = 85


def shrink(data: bytes, side: int) -> bytes:
    with Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as opened:
        # Pillow would clip 16-bit grey to white, not scale it.
        scaled = opened.point(lambda level: level / 257) if opened.mode == "I;16" else opened
        picture = scaled.convert("RGBA" if opened.has_transparency_data else "RGB")
    picture.thumbnail((side, side), Image.Resampling.LANCZOS)
    webp = io.BytesIO()
    picture.save(webp, "WEBP", quality=QUALITY)
    return webp.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(shrink(sys.stdin.buffer.read(), int(sys.argv[1])))
