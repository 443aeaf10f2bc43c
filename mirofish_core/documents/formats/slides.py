"""PowerPoint files: each slide from its title down, and then its speaker's notes."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree

from mirofish_core.documents.formats.archives import labels_in
from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.limits import check_archive
from mirofish_core.documents.superscripts import raised
from mirofish_core.documents.tables import table_rows
from mirofish_core.workspace.errors import UserError

MARGINS = ("FOOTER", "HEADER", "DATE", "SLIDE_NUMBER")
TITLES = ("TITLE", "CENTER_TITLE")


def read_pptx(content: bytes, name: str) -> Content:
    import pptx

    check_archive(content, name)
    paragraphs: list[str] = []
    try:
        markings = labels_in(zipfile.ZipFile(io.BytesIO(content)))
        for slide in pptx.Presentation(io.BytesIO(content)).slides:
            if slide.element.get("show") in ("0", "false"):
                continue
            layout = slide.slide_layout
            behind = [s for s in (*layout.shapes, *layout.slide_master.shapes) if not _kind(s)]
            markings += _texts([*behind, *(s for s in slide.shapes if _kind(s) in MARGINS)])
            paragraphs += _texts([s for s in slide.shapes if _kind(s) not in MARGINS])
            if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame):
                paragraphs += _lines(notes)
    except (KeyError, ValueError, etree.LxmlError, zipfile.BadZipFile):
        raise UserError(
            f"“{name}” is damaged or is not a PowerPoint file. Save a new copy."
        ) from None
    return Content(paragraphs, markings)


def _kind(shape: Any) -> str:
    return str(shape.placeholder_format.type.name) if shape.is_placeholder else ""


def _texts(shapes: list[Any]) -> Iterator[str]:
    for shape in sorted(shapes, key=lambda s: (_kind(s) not in TITLES, s.top or 0, s.left or 0)):
        if hasattr(shape, "shapes"):
            yield from _texts(list(shape.shapes))
        elif shape.has_text_frame:
            yield from _lines(shape.text_frame)
        elif getattr(shape, "has_table", False):
            rows = shape.table.rows
            yield from table_rows(
                [["\n".join(_lines(c.text_frame)) for c in r.cells] for r in rows]
            )


def _lines(frame: Any) -> list[str]:
    for run in (run for paragraph in frame.paragraphs for run in paragraph.runs):
        style = run.font._element.attrib  # The library has no names for these two.
        if style.get("strike", "noStrike") != "noStrike":
            run.text = ""
        elif not style.get("baseline", "0").startswith(("0", "-")):
            run.text = raised(run.text)
    return [paragraph.text.replace("\v", " ") for paragraph in frame.paragraphs]
