"""What a project will read, and how much. The rest is refused before the slow work starts."""

import io
import zipfile
from pathlib import Path

from mirofish_core.workspace.errors import UserError

SUFFIXES = {
    ".pdf": "pdf",
    ".docx": "docx",
    ".txt": "text",
    ".md": "markdown",
    ".html": "html",
    ".epub": "epub",
    ".htm": "html",
    ".xhtml": "html",
    ".mhtml": "html",
    ".mht": "html",
    ".markdown": "markdown",
    ".text": "text",
    ".pptx": "pptx",
    ".odt": "odt",
    ".rtf": "rtf",
    ".eml": "eml",
    ".msg": "msg",
    ".vtt": "captions",
    ".srt": "captions",
    ".csv": "table",
    ".tsv": "table",
    ".xlsx": "table",
}
MOST_FILE_BYTES = 50 * 2**20
MOST_UNPACKED_BYTES = 200 * 2**20
MOST_CHARACTERS = 3_000_000


def file_content(path: Path) -> bytes:
    if not path.is_file():
        raise UserError(f"There is no file “{path}”. Check the name and the folder.")
    check_upload(path.stat().st_size, path.name)
    return path.read_bytes()


def check_upload(size: int, name: str) -> None:
    if size == 0:
        raise UserError(f"“{name}” is empty. Choose a file that has text in it.")
    if size > MOST_FILE_BYTES:
        raise UserError(
            f"“{name}” is {size / 2**20:,.1f} MB, and the limit is {MOST_FILE_BYTES // 2**20} MB "
            "a file. Split it, or save it without its pictures."
        )


def check_disguise(content: bytes, name: str) -> None:
    """People rename old Office files in the hope of having them read."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise UserError(
            f"“{name}” is an old Word, Excel or PowerPoint file, or is locked with a password. "
            "Open it and save a plain DOCX, XLSX or PPTX copy."
        )


def check_archive(content: bytes, name: str) -> None:
    """For Office files and EPUB, which are zip files. `zipfile` reads no more than is declared."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, UnicodeDecodeError):
        raise UserError(
            f"“{name}” is damaged, or not what its name says. Open it and save a new copy."
        ) from None
    if unpacked > MOST_UNPACKED_BYTES:
        raise UserError(
            f"“{name}” unpacks to {unpacked / 2**20:,.0f} MB, and the limit is "
            f"{MOST_UNPACKED_BYTES // 2**20} MB. Split it, or save it without its pictures."
        )


def check_length(characters: int, name: str) -> None:
    """`characters` counts the project's text with this document in it."""
    if characters > MOST_CHARACTERS:
        raise UserError(
            f"With “{name}” the text comes to more than {MOST_CHARACTERS:,} characters, the limit "
            "for a project. Add only the parts that bear on the question."
        )
