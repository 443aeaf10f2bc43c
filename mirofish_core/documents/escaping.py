"""Keeping users' and models' text as text, wherever it is shown."""

import html
import re

_MARKDOWN = re.compile(
    r"[\\`*\[\]<>#|~$!&{}]"
    r"|(?<![^\W_])_|_(?![^\W_])"  # Inside a word, an underscore means nothing.
    r"|(?<!\d):(?=[^\s”»])|:(?=[^\s\d”»])"  # Streamlit's :red[…] and :smile:, but not 11:00.
    r"|(?<=www)\.|@(?=\S+\.)"  # Addresses that would become links.
)
_LIST_MARKER = re.compile(r"\A(\d*)([-+=.)])(?=[-=\s]|\Z)")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Without the control characters that XML, and so DOCX and XLSX, cannot hold."""
    return _CONTROL.sub("", text)


def one_line(text: str) -> str:
    """Printable, with each run of white space as one space."""
    return " ".join(printable(text).split())


def as_markdown(text: str) -> str:
    """One line of Markdown that renders as `text`: no link, image, HTML or formula."""
    line = _MARKDOWN.sub(r"\\\g<0>", one_line(text))
    return _LIST_MARKER.sub(r"\1\\\2", line)


def as_chart_label(text: str) -> str:
    """Plotly reads HTML tags and `%{…}` in its labels."""
    return html.escape(text, quote=False).replace("%{", "%&#123;")
