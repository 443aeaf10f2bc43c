"""Web pages, Markdown and EPUB books."""

import io
import posixpath
import re
import warnings
import zipfile
import zlib
from urllib.parse import unquote

from lxml import etree, html
from markdown_it import MarkdownIt

from mirofish_core.documents.cleaning import table_rows
from mirofish_core.documents.decoding import decode
from mirofish_core.documents.escaping import printable
from mirofish_core.documents.limits import check_archive, check_length
from mirofish_core.documents.lines import unwrap
from mirofish_core.workspace.errors import UserError

BLOCKS = "p div li dt dd pre blockquote section article h1 h2 h3 h4 h5 h6 table caption hr".split()  # noqa: SIM905
ASIDES = "reference references reflist navbox infobox hatnote mw-editsection noprint".split()  # noqa: SIM905
NOT_THE_ARTICLE = [
    "//figcaption",
    *(f"//*[contains(concat(' ', @class, ' '), ' {name} ')][not(.//h1)]" for name in ASIDES),
]
_FRONT_MATTER = re.compile(r"\A---\s*\n(?:[\w-]+:.*\n|[ \t-].*\n)+?---\s*\n")
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")


def read_html(content: bytes, name: str) -> list[str]:
    """The article, without the menus, captions and reference lists around it."""
    with warnings.catch_warnings(action="ignore"):  # Its downloader, unused here, warns on import.
        import trafilatura

    page = html.tostring(_parsed(decode(content, name)), encoding="unicode")
    article = trafilatura.extract(
        page, output_format="html", include_comments=False, prune_xpath=NOT_THE_ARTICLE
    )
    return _paragraphs(_parsed(article or ""))


def read_markdown(content: bytes, name: str) -> list[str]:
    source = _FRONT_MATTER.sub("", decode(content, name))
    check_length(len(source), name)
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return _paragraphs(_parsed(parser.disable("code").render(source)))


def read_epub(content: bytes, name: str) -> list[str]:
    check_archive(content, name)
    paragraphs: list[str] = []
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as book:
            for path in _chapters(book, name):
                paragraphs += _paragraphs(_parsed(decode(book.read(path), name)))
                check_length(sum(map(len, paragraphs)), name)
    except (KeyError, RuntimeError, etree.XMLSyntaxError, zipfile.BadZipFile, zlib.error):
        raise UserError(f"“{name}” is damaged or is not an EPUB book. Save a new copy.") from None
    return paragraphs


def _chapters(book: zipfile.ZipFile, name: str) -> list[str]:
    """In reading order."""
    if "META-INF/rights.xml" in book.namelist():
        raise UserError(f"“{name}” is locked against copying (DRM). Use a copy that is not.")
    parser = etree.XMLParser(resolve_entities=False)
    container = etree.fromstring(book.read("META-INF/container.xml"), parser)
    path = container.xpath("string(//*[local-name()='rootfile']/@full-path)")
    package = etree.fromstring(book.read(path), parser)
    items = {item.get("id"): item for item in package.iter("{*}item")}
    spine = [items[entry.get("idref")] for entry in package.iter("{*}itemref")]
    return [
        posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(item.get("href", ""))))
        for item in spine
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "")
    ]


def _parsed(page: str) -> html.HtmlElement:
    return html.document_fromstring(_DECLARATION.sub("", page) + "<p></p>")


def _paragraphs(page: html.HtmlElement) -> list[str]:
    etree.strip_elements(page, "head", "script", "style", "nav", "s", "del", with_tail=False)
    for element in page.iter():
        element.text = element.text and re.sub(r"\s+", " ", printable(element.text))
        element.tail = element.tail and re.sub(r"\s+", " ", printable(element.tail))
    for element in page.iter("br", *BLOCKS):
        gap = "\n" if element.tag == "br" else "\n\n"
        element.text = (gap if element.tag != "br" else "") + (element.text or "")
        element.tail = gap + (element.tail or "").lstrip()
    for table in reversed(list(page.iter("table"))):
        cells = [[cell.text_content() for cell in row] for row in table.iter("tr", "row")]
        table.clear(keep_tail=True)
        table.text = "".join(f"\n\n{row}" for row in table_rows(cells))
    return unwrap(page.text_content())
