"""What a project will read, and how much. The rest is refused before the slow work starts."""

import io
import zipfile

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
    ".markdown": "markdown",
    ".text": "text",
}
MOST_FILE_BYTES = 50 * 2**20
MOST_UNPACKED_BYTES = 200 * 2**20
MOST_CHARACTERS = 3_000_000


def check_upload(size: int, name: str) -> None:
    if size == 0:
        raise UserError(f"“{name}” is empty. Choose a file that has text in it.")
    if size > MOST_FILE_BYTES:
        raise UserError(
            f"“{name}” is {size / 2**20:,.1f} MB, and the limit is {MOST_FILE_BYTES // 2**20} MB "
            "a file. Split it, or save it without its pictures."
        )


def check_archive(content: bytes, name: str) -> None:
    """For DOCX, XLSX and EPUB, which are zip files. `zipfile` reads no more than is declared."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, UnicodeDecodeError):
        raise UserError(
            f"“{name}” is damaged, locked with a password, or not what its name says. "
            "Open it and save a new copy without a password."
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
