"""A file, as uploaded, to a `Document`."""

import re
from pathlib import Path

from mirofish_core.documents.cleaning import clean_text
from mirofish_core.documents.decoding import decode
from mirofish_core.documents.formats.captions import read_captions
from mirofish_core.documents.formats.content import Content, Reader
from mirofish_core.documents.formats.mail import read_eml, read_msg
from mirofish_core.documents.formats.markup import read_epub, read_html, read_markdown, read_text
from mirofish_core.documents.formats.pdf import read_pdf
from mirofish_core.documents.formats.rich_text import read_odt, read_rtf
from mirofish_core.documents.formats.slides import read_pptx
from mirofish_core.documents.formats.spreadsheet import read_table
from mirofish_core.documents.formats.word import read_docx
from mirofish_core.documents.language import detect_language
from mirofish_core.documents.limits import (
    SUFFIXES,
    check_disguise,
    check_length,
    check_upload,
    file_content,
)
from mirofish_core.documents.privacy import looks_private
from mirofish_core.documents.schema import Document
from mirofish_core.documents.tick_boxes import ticked_only
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.wording import counted

READERS: dict[str, Reader] = {
    "pdf": read_pdf,
    "docx": read_docx,
    "pptx": read_pptx,
    "odt": read_odt,
    "rtf": read_rtf,
    "html": read_html,
    "epub": read_epub,
    "markdown": read_markdown,
    "text": read_text,
    "eml": read_eml,
    "msg": read_msg,
    "captions": read_captions,
    "table": read_table,
}
DEEPEST_ATTACHMENT = 3

_WEB_PAGE = rb"\s*<(!doctype html|html)"
_HEADERS = rb"([\w-]+:.*\n([ \t].*\n)*){0,80}?"
# How a file begins that has been saved or renamed as plain text.
_TEXT_KINDS = {
    "html": re.compile(_WEB_PAGE + rb"|" + _HEADERS + rb"snapshot-content-location:", re.I),
    "eml": re.compile(_HEADERS + rb"(mime-version|message-id|received):", re.I),
    "captions": re.compile(rb"WEBVTT|\s*\d+\s+[\d:,]+ --> "),
}


def read_file(path: Path) -> Document:
    return read_document(path.name, file_content(path))


def read_document(name: str, content: bytes) -> Document:
    found = _content(name, content, 0)
    paragraphs, unticked = ticked_only(found.paragraphs)
    text = clean_text(paragraphs)
    if not text:
        raise UserError(f"“{name}” has no text in it. Choose a file that has.")
    check_length(len(text), name)
    notice = (
        f"“{name}”: the text beside {counted(unticked, 'empty box', 'empty boxes')} was left out."
    )
    return Document(
        name=name,
        text=text,
        language=detect_language(text),
        private=looks_private(text, found.markings),
        notices=found.notices + [notice] * bool(unticked),
    )


def typed_text(path: Path) -> str:
    """What was pasted into an editor and saved, with no cleaning. TextEdit saves it as RTF."""
    content = file_content(path)
    if content.startswith(b"{\\rtf"):
        return "\n".join(read_rtf(content, path.name).paragraphs)
    if path.suffix.lower() == ".docx":
        return "\n".join(read_docx(content, path.name).paragraphs)
    return decode(content, path.name)


def _content(name: str, content: bytes, depth: int) -> Content:
    """With the text and the markings of the files inside it."""
    check_upload(len(content), name)
    found = READERS[_kind(name, content)](content, name)
    for part_name, part in found.parts:
        try:
            if depth == DEEPEST_ATTACHMENT:
                raise UserError(f"“{part_name}” lies too deep among attachments.")
            inner = _content(part_name, part, depth + 1)
        except UserError as error:
            found.notices.append(f"A part of “{name}” was left out. {error}")
            inner = Content([])
        at = [*found.paragraphs, part_name].index(part_name)
        found.paragraphs[at : at + 1] = inner.paragraphs
        found.markings.extend([*inner.markings, *inner.paragraphs[:3]])
        found.notices.extend(inner.notices)
        check_length(sum(map(len, found.paragraphs)), name)
    return found


def _kind(name: str, content: bytes) -> str:
    suffix = Path(name).suffix.lower()
    # In "Minutes 3.2.2026" and "Notes on Dr. Ruiz", what follows the dot is no ending.
    has_ending = re.fullmatch(r"\.[a-z][a-z\d]*", suffix)
    if content.startswith(b"{\\rtf"):  # Many a ".doc" is one.
        return "rtf"
    if has_ending and suffix not in SUFFIXES:
        raise UserError(
            f"“{name}” is a kind of file that cannot be read ({suffix}). "
            "Save it as PDF, DOCX, PPTX, XLSX, HTML or plain text."
        )
    if (kind := SUFFIXES.get(suffix, "text")) != "msg":
        check_disguise(content, name)
    if content.startswith(b"%PDF-"):
        return "pdf"
    opening = content[:20_000].removeprefix(b"\xef\xbb\xbf")
    looks = (each for each, pattern in _TEXT_KINDS.items() if pattern.match(opening))
    return next(looks, kind) if kind == "text" else kind
