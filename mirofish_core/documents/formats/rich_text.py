"""RTF and OpenDocument text."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from lxml import etree
from striprtf.striprtf import rtf_to_text

from mirofish_core.documents.formats.archives import xml_in
from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.formats.markup import markdown_paragraphs
from mirofish_core.documents.limits import check_archive
from mirofish_core.documents.superscripts import raised
from mirofish_core.documents.tables import table_rows
from mirofish_core.workspace.errors import UserError

_CONTROLS = r"(?:\\[a-z]+-?\d* ?|\s)*"
_SUPERSCRIPT = re.compile(rf"(\\super(?![a-z]) ?{_CONTROLS})([^\\{{}}]+)")
_NOT_PRINTED = re.compile(r"\{[^{}]*?\\(?:deleted|v|strike)(?![a-z0])[^{}]*\}")
_CODE_PAGE = re.compile(r"\\ansicpg\d+")
_BRACE = re.compile(r"\\.|[{}]")


def read_rtf(content: bytes, name: str) -> Content:
    if not content.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{\\rtf"):
        raise UserError(f"“{name}” is damaged or is not an RTF file. Save a new copy.")
    source = _NOT_PRINTED.sub("", _rtf_source(content[content.index(b"{") :]))
    source = _SUPERSCRIPT.sub(lambda found: found[1] + raised(found[2]), source)
    lines = _rtf_lines(source)
    paragraphs: list[str] = []
    for is_table, group in groupby(lines, lambda line: line.endswith("|")):
        rows = list(group)
        paragraphs += table_rows([row[:-1].split("|") for row in rows]) if is_table else rows
    return Content(
        paragraphs + _asides(source, "footnote"), _asides(source, "(?:head|foot)er[lrf]?")
    )


def _rtf_source(content: bytes) -> str:
    """Some programs write letters unescaped, in UTF-8 or in the code page that the file names."""
    try:
        return content.decode()
    except UnicodeDecodeError:
        return re.sub(rb"[\x80-\xff]", lambda byte: rb"\'%x" % ord(byte[0]), content).decode()


def _asides(source: str, word: str) -> list[str]:
    """The text of the groups that open with this control word, which the library skips."""
    fonts = "".join(rf"{{\fonttbl{table}" for table in _groups(source, "fonttbl"))
    opening = "".join([r"{\rtf1", *_CODE_PAGE.findall(source)[:1], fonts, " "])
    return [line for group in _groups(source, word) for line in _rtf_lines(opening + group)]


def _groups(source: str, word: str) -> Iterator[str]:
    """What follows the control word in each group that opens with it, to its closing brace."""
    for opening in re.finditer(rf"\{{(?:\\\*)?\\{word}(?![a-z])", source):
        depth = 1
        for brace in _BRACE.finditer(source, opening.end()):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if depth == 0:
                yield source[opening.end() : brace.end()]
                break


def _rtf_lines(source: str) -> list[str]:
    text = rtf_to_text(source, errors="replace")
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return [line.strip() for line in re.sub(r"\n\s*\|", "|", whole).splitlines()]


def read_odt(content: bytes, name: str) -> Content:
    import odfdo

    check_archive(content, name)
    try:
        document = odfdo.Document(io.BytesIO(content))
        _as_printed(document)
        markdown = str(document.to_markdown())
        pages = xml_in(zipfile.ZipFile(io.BytesIO(content)), "styles.xml").iter("{*}master-page")
    except (KeyError, ValueError, OSError, NotImplementedError, etree.LxmlError):
        raise UserError(
            f"“{name}” is damaged, locked or not an OpenDocument text. Save a new copy."
        ) from None
    margins = ["".join(each.itertext()) for page in pages for each in page.iter("{*}p")]
    return Content(markdown_paragraphs(markdown), margins)


def _as_printed(document: Any) -> None:
    body = document.body
    unread = "//text:tracked-changes | //office:annotation | //text:table-of-content"
    for element in body.get_elements(unread):
        element.delete()
    for span in body.spans:
        style = document.get_style("text", span.style) if span.style else None
        position = ((style and style.get_properties("text")) or {}).get("style:text-position", "0")
        if not position.startswith(("0", "-", "sub")):
            span.text = raised(span.text or "")
