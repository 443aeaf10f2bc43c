"""Printed text in a picture, by RapidOCR, whose models come with the package."""

from functools import cache
from importlib.util import find_spec
from typing import Any

Box = tuple[float, float, float, float]  # Left, top, right and bottom, in pixels.


def has_ocr() -> bool:
    return find_spec("rapidocr") is not None


def printed_lines(picture: Any) -> list[tuple[str, Box]]:
    """Each line of a Pillow image, from the top down."""
    found = _engine()(picture)
    if not found.txts:
        return []
    corners = [(*box.min(axis=0).tolist(), *box.max(axis=0).tolist()) for box in found.boxes]
    return list(zip(found.txts, corners, strict=True))


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    # Its check for upside-down lines turns some upright ones over, and they are then lost.
    return RapidOCR(params={"Global.log_level": "error", "Global.use_cls": False})
