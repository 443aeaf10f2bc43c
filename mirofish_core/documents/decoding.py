"""Bytes to text."""

import re

import chardet

from mirofish_core.documents.escaping import printable
from mirofish_core.workspace.errors import UserError

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


def decode(content: bytes, name: str = "The file") -> str:
    encoding = chardet.detect(content, max_bytes=len(content) or 1)["encoding"]
    if encoding is None:
        raise UserError(
            f"“{name}” does not hold text. If it is another kind of file, give its name "
            "the proper ending, such as .pdf, .docx or .xlsx."
        )
    text = content.decode(encoding, errors="replace").removeprefix("\ufeff")
    return printable(_COLOUR_CODE.sub("", text).replace("\f", "\n"))
