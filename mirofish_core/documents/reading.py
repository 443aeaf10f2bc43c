"""A file, as uploaded, to a `Document`."""

import re
from pathlib import Path

from mirofish_core.documents.cleaning import clean_text
from mirofish_core.documents.decoding import decode
from mirofish_core.documents.formats.markup import read_epub, read_html, read_markdown
from mirofish_core.documents.formats.pdf import read_pdf
from mirofish_core.documents.formats.word import read_docx
from mirofish_core.documents.language import detect_language
from mirofish_core.documents.limits import SUFFIXES, check_disguise, check_length, check_upload
from mirofish_core.documents.lines import unwrap
from mirofish_core.documents.schema import Document
from mirofish_core.workspace.errors import UserError

_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)


def read_file(path: Path) -> Document:
    if not path.is_file():
        raise UserError(f"There is no file “{path}”. Check the name and the folder.")
    check_upload(path.stat().st_size, path.name)
    return read_document(path.name, path.read_bytes())


def read_document(name: str, content: bytes) -> Document:
    check_upload(len(content), name)
    paragraphs, notices = _paragraphs(name, content)
    text = clean_text(paragraphs)
    if not text:
        raise UserError(f"“{name}” has no text in it. Choose a file that has.")
    check_length(len(text), name)
    return Document(name=name, text=text, language=detect_language(text), notices=notices)


def _kind(name: str, content: bytes) -> str:
    suffix = Path(name).suffix.lower()
    # In "Minutes 3.2.2026" and "Notes on Dr. Ruiz", what follows the dot is no ending.
    if re.fullmatch(r"\.[a-z][a-z\d]*", suffix) and suffix not in SUFFIXES:
        raise UserError(
            f"“{name}” is a kind of file that cannot be read ({suffix}). "
            "Save it as PDF, DOCX, HTML, EPUB, Markdown or plain text."
        )
    check_disguise(content, name)
    if content.startswith(b"%PDF-"):
        return "pdf"
    kind = SUFFIXES.get(suffix, "text")
    return "html" if kind == "text" and _WEB_PAGE.match(content) else kind


def _paragraphs(name: str, content: bytes) -> tuple[list[str], list[str]]:
    match _kind(name, content):
        case "pdf":
            return read_pdf(content, name)
        case "docx":
            return read_docx(content, name), []
        case "html":
            return read_html(content, name), []
        case "epub":
            return read_epub(content, name), []
        case "markdown":
            return read_markdown(content, name), []
    text = decode(content, name)
    check_length(len(text), name)
    return unwrap(text), []
