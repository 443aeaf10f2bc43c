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
    ".mhtml": "html",
    ".mht": "html",
    ".markdown": "markdown",
    ".text": "text",
}
# How files begin that people rename in the hope of having them read.
DISGUISED = {
    b"{\\rtf": "is an RTF file, whatever its name says",
    b"\xd0\xcf\x11\xe0": "is an old Word or Excel file (.doc, .xls), or is locked with a password",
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


def check_disguise(content: bytes, name: str) -> None:
    for start, cause in DISGUISED.items():
        if content.startswith(start):
            raise UserError(f"“{name}” {cause}. Open it and save a plain DOCX or XLSX copy.")


def check_archive(content: bytes, name: str) -> None:
    """For DOCX, XLSX and EPUB, which are zip files. `zipfile` reads no more than is declared."""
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
