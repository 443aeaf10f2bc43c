"""Word documents as they print: with tables and footnotes, and with tracked changes accepted."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

from lxml import etree

from mirofish_core.documents.formats.archives import labels_in, xml_in
from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.limits import check_archive
from mirofish_core.documents.lines import unwrap
from mirofish_core.documents.superscripts import raised
from mirofish_core.documents.tables import table_rows
from mirofish_core.documents.tick_boxes import EMPTY, TICKED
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
RAISED = (
    "//w:r[w:rPr/w:vertAlign/@w:val = 'superscript' or w:rPr/w:rStyle/@w:val = 'FootnoteReference'"
    " or w:rPr/w:rStyle/@w:val = 'EndnoteReference']/w:t"
)

Element = Any
Notes = Mapping[tuple[str, str], list[str]]  # The paragraphs of each, by its kind and id.


def read_docx(content: bytes, name: str) -> Content:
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
            parts = _embedded(file, path, body)
            markings = labels_in(file) + [
                text
                for part in _linked(file, path, "header") + _linked(file, path, "footer")
                for text in _markings(xml_in(file, part))
            ]
    except (KeyError, ValueError, RuntimeError, etree.LxmlError, zipfile.BadZipFile, zlib.error):
        raise UserError(f"“{name}” is damaged or is not a Word file. Save a new copy.") from None
    return Content(list(_blocks(body, notes)), markings, parts=parts)


def _markings(margin: Element) -> list[str]:
    """A watermark is drawn in the header, as the text of a shape."""
    drawn = [shape.get("string", "") for shape in margin.iter("{*}textpath")]
    return [*drawn, *_blocks(margin, {})]


def _embedded(file: zipfile.ZipFile, path: str, body: Element) -> list[tuple[str, bytes]]:
    """Other files that Word shows as part of the text. Each one's place is marked by its name."""
    targets, parts = _links(file, path, "aFChunk"), []
    for chunk in body.iter("{*}altChunk"):
        chunk.text = targets[_find(chunk, "string(@*[local-name() = 'id'])")]
        parts.append((chunk.text, file.read(chunk.text)))
    return parts


def _linked(file: zipfile.ZipFile, part: str, kind: str) -> list[str]:
    return list(_links(file, part, kind).values())


def _links(file: zipfile.ZipFile, part: str, kind: str) -> dict[str, str]:
    """The paths of the parts of this kind that `part` refers to, by the id of the reference."""
    folder, name = posixpath.split(part)
    listing = posixpath.join(folder, "_rels", f"{name}.rels")
    links = xml_in(file, listing) if listing in file.namelist() else []
    return {
        link.get("Id"): posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip(
            "/"
        )
        for link in links
        if link.get("Type", "").endswith(f"/{kind}")
    }


def _printed(root: Element) -> Element:
    for path in NOT_THE_TEXT:
        for element in _find(root, path):
            element.getparent().remove(element)
    for text in _find(root, RAISED):
        text.text = raised(text.text or "")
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
            case "altChunk":
                yield child.text or ""
            case _:
                yield from _blocks(child, notes)


def _paragraph(paragraph: Element, notes: Notes) -> Iterator[str]:
    """Its text boxes and footnotes come after it."""
    boxes = [text for box in paragraph.iter("{*}txbxContent") for text in _blocks(box, notes)]
    etree.strip_elements(paragraph, "{*}txbxContent", "{*}pPr")
    pieces = paragraph.iter(*(f"{{*}}{tag}" for tag in ("t", "sym", "checkBox", *SPACING)))
    yield from unwrap("".join(map(_characters, pieces)))
    yield from boxes
    for kind in NOTES:
        for mark in paragraph.iter(f"{{*}}{kind}Reference"):
            yield from notes.get((kind, _find(mark, "string(@w:id)")), [])


def _characters(piece: Element) -> str:
    match kind := etree.QName(piece).localname:
        case "checkBox":
            ticked = _find(piece, f"w:checked[{ON}] | w:default[{ON}][not(../w:checked)]")
            return TICKED if ticked else EMPTY
        case "sym":  # A character of a symbol font, such as a box in Wingdings.
            return chr(0xF000 + int(_find(piece, "string(@w:char)")[-2:] or "0", 16))
    return SPACING.get(kind, piece.text or "")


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
