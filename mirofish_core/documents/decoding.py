"""Bytes to text."""

import chardet

from mirofish_core.workspace.errors import UserError


def decode(content: bytes, name: str = "The file") -> str:
    encoding = chardet.detect(content, max_bytes=len(content) or 1)["encoding"]
    if encoding is None:
        raise UserError(f"“{name}” does not hold text. Save it again as PDF, DOCX or plain text.")
    return content.decode(encoding, errors="replace").removeprefix("\ufeff")
