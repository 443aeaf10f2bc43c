"""Word documents, with their tables, and with tracked changes accepted."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn
from lxml import etree

from mirofish_core.documents.cleaning import table_rows
from mirofish_core.documents.limits import check_archive
from mirofish_core.documents.lines import unwrap
from mirofish_core.workspace.errors import UserError

SPACING = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
SECOND_COPIES = ("{*}Fallback", qn("w:moveFrom"))


def read_docx(content: bytes, name: str) -> list[str]:
    check_archive(content, name)
    try:
        body = docx.Document(io.BytesIO(content)).element.body
    except (KeyError, ValueError, RuntimeError, etree.LxmlError, zipfile.BadZipFile, zlib.error):
        raise UserError(f"“{name}” is damaged or is not a Word file. Save a new copy.") from None
    etree.strip_elements(body, *SECOND_COPIES)
    return list(_blocks(body))


def _blocks(parent: Any) -> Iterator[str]:
    """python-docx's own walk leaves out inserted text, text boxes and content controls."""
    for child in parent:
        if child.tag == qn("w:p"):
            boxes = [text for box in child.iter(qn("w:txbxContent")) for text in _blocks(box)]
            etree.strip_elements(child, qn("w:txbxContent"))
            pieces = child.iter(qn("w:t"), *SPACING)
            yield from unwrap("".join(SPACING.get(each.tag, each.text or "") for each in pieces))
            yield from boxes
        elif child.tag == qn("w:tbl"):
            rows = child.findall(qn("w:tr"))
            yield from table_rows([[" ".join(_blocks(c)) for c in _cells(row)] for row in rows])
        else:
            yield from _blocks(child)


def _cells(row: Any) -> Iterator[Any]:
    return (cell for cell in row if cell.tag in (qn("w:tc"), qn("w:sdt")))
