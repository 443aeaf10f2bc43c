"""Word documents as they print: with tables and footnotes, and with tracked changes accepted."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

from lxml import etree

from mirofish_core.documents.formats.archives import xml_in
from mirofish_core.documents.limits import check_archive
from mirofish_core.documents.lines import unwrap
from mirofish_core.documents.tables import table_rows
from mirofish_core.workspace.errors import UserError

SPACING = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
NOTES = ("footnote", "endnote")
ON = "not(@w:val = '0' or @w:val = 'false' or @w:val = 'off')"
NOT_THE_TEXT = [
    "//*[local-name() = 'Fallback']",  # A second copy of a text box, for old versions of Word.
    "//w:moveFrom[w:r] | //w:del[w:r] | //w:tr[w:trPr/w:del]",
    f"//w:r[w:rPr/w:vanish[{ON}] or w:rPr/w:strike[{ON}] or w:rPr/w:dstrike[{ON}]]",
    "//w:sdt[w:sdtPr/w:showingPlcHdr]/w:sdtContent//w:r",
    "//w:sdt[w:sdtPr//w:docPartGallery/@w:val = 'Table of Contents']",
    "//w:p[starts-with(w:pPr/w:pStyle/@w:val, 'TOC')]",
    "//w:rt",  # Pronunciation, printed above a Chinese or Japanese word.
]

Element = Any
Notes = Mapping[tuple[str, str], list[str]]  # The paragraphs of each, by its kind and id.


def read_docx(content: bytes, name: str) -> list[str]:
    check_archive(content, name)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as file:
            [path] = _linked(file, "", "officeDocument")
            notes = {
                (kind, _find(note, "string(@w:id)")): list(_blocks(note, {}))
                for kind in NOTES
                for part in _linked(file, path, f"{kind}s")
                for note in _printed(xml_in(file, part))
            }
            [body] = _find(_printed(xml_in(file, path)), "w:body")
    except (KeyError, ValueError, RuntimeError, etree.LxmlError, zipfile.BadZipFile, zlib.error):
        raise UserError(f"“{name}” is damaged or is not a Word file. Save a new copy.") from None
    return list(_blocks(body, notes))


def _linked(file: zipfile.ZipFile, part: str, kind: str) -> list[str]:
    """The paths of the parts of this kind that `part` refers to."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    links = xml_in(file, listing) if listing in file.namelist() else []
    targets = [
        link.get("Target", "") for link in links if link.get("Type", "").endswith(f"/{kind}")
    ]
    return [posixpath.normpath(posixpath.join(folder, target)).lstrip("/") for target in targets]


def _printed(root: Element) -> Element:
    for path in NOT_THE_TEXT:
        for element in _find(root, path):
            element.getparent().remove(element)
    # A paragraph whose end was deleted runs on into the next.
    for mark in _find(root, "//w:p/w:pPr/w:rPr/w:del"):
        [paragraph] = _find(mark, "ancestor::w:p[1]")
        for after in _find(paragraph, "following-sibling::*[1][self::w:p]"):
            after[:0] = _find(paragraph, "*[not(self::w:pPr)]")
    return root


def _blocks(parent: Element, notes: Notes) -> Iterator[str]:
    for child in parent:
        match etree.QName(child).localname:
            case "p":
                yield from _paragraph(child, notes)
            case "tbl":
                yield from table_rows(_grid(child, notes))
            case _:
                yield from _blocks(child, notes)


def _paragraph(paragraph: Element, notes: Notes) -> Iterator[str]:
    """Its text boxes and footnotes come after it."""
    boxes = [text for box in paragraph.iter("{*}txbxContent") for text in _blocks(box, notes)]
    etree.strip_elements(paragraph, "{*}txbxContent", "{*}pPr")
    pieces = paragraph.iter("{*}t", *(f"{{*}}{tag}" for tag in SPACING))
    yield from unwrap("".join(SPACING.get(etree.QName(p).localname, p.text or "") for p in pieces))
    yield from boxes
    for kind in NOTES:
        for mark in paragraph.iter(f"{{*}}{kind}Reference"):
            yield from notes.get((kind, _find(mark, "string(@w:id)")), [])


def _grid(table: Element, notes: Notes) -> list[list[str]]:
    """A cell that is merged downwards is repeated, and one merged across is followed by blanks."""
    grid: list[list[str]] = [[]]
    for row in _find(table, "w:tr | w:sdt//w:sdtContent/w:tr"):
        cells: list[str] = []
        for cell in _find(row, "w:tc | w:sdt/w:sdtContent/w:tc"):
            merged = _find(cell, "w:tcPr/w:vMerge[not(@w:val = 'restart')]")
            above = grid[-1][len(cells) : len(cells) + 1] if merged else []
            cells += above or ["\n".join(_blocks(cell, notes))]
            for span in _find(cell, "w:tcPr/w:gridSpan/@w:val[. > 1 and . < 64]"):
                cells += [""] * (int(float(span)) - 1)
        grid.append(cells)
    return grid


def _find(element: Element, path: str) -> Any:
    """Word's two formats, ordinary and "strict", differ in their namespace."""
    return element.xpath(path, namespaces={"w": etree.QName(element).namespace or "none"})
