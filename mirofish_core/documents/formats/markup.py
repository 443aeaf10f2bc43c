"""Web pages, Markdown and EPUB books."""

import email
import email.policy
import io
import posixpath
import re
import warnings
import zipfile
import zlib
from itertools import accumulate
from typing import cast
from urllib.parse import unquote

from lxml import etree, html
from markdown_it import MarkdownIt

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.escaping import printable
from mirofish_core.documents.formats.archives import xml_in
from mirofish_core.documents.limits import check_archive, check_length
from mirofish_core.documents.lines import unwrap
from mirofish_core.documents.tables import table_rows
from mirofish_core.workspace.errors import UserError

BLOCKS = "p div li dt dd pre blockquote section article h1 h2 h3 h4 h5 h6 table caption hr".split()  # noqa: SIM905
ASIDES = "reference references reflist navbox infobox hatnote mw-editsection noprint".split()  # noqa: SIM905
NOT_THE_ARTICLE = [
    "//figcaption",
    "//table[starts-with(@class, 'sidebar')]",
    *(f"//*[contains(concat(' ', @class, ' '), ' {name} ')][not(.//h1)]" for name in ASIDES),
]
NOT_THE_TEXT = [
    "(//body//*[@hidden] | //noscript)[not(.//p)]",  # Some sites keep the article itself there.
    "//rt | //rp",  # Pronunciation, printed above a Chinese or Japanese word.
    "//body//*[@*[name() = 'epub:type' or name() = 'role']"
    "[contains(., 'pagebreak') or contains(., 'noteref')]]",
    "//sup[a[contains(@href, '#')]] | //a[contains(@href, '#')][sup][not(text())]",
]
LARGEST_SPAN = 64
ENCRYPTION = "META-INF/encryption.xml"
_FRONT_MATTER = re.compile(r"\A---\s*\n(?:[\w-]+:.*\n|[ \t-].*\n)+?---\s*\n")
_MAIL_HEADERS = re.compile(rb"(?i)(?:[\w-]+:.*\n(?:[ \t].*\n)*){0,30}content-type: *multipart/")
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")


def read_html(content: bytes, name: str) -> list[str]:
    """The article, without the menus, captions and reference lists around it."""
    with warnings.catch_warnings(action="ignore"):  # Its downloader, unused here, warns on import.
        import trafilatura

    page = _parsed(decode(_unpacked(content, name), name))
    options = trafilatura.settings.Extractor(output_format="html", comments=False)
    # When it finds less than this, it gives the whole page as one line, menus and all.
    options.min_extracted_size = min(options.min_extracted_size, len(page.text_content()) // 3)
    article = trafilatura.extract(
        html.tostring(page, encoding="unicode"), options=options, prune_xpath=NOT_THE_ARTICLE
    )
    found = _parsed(article or "")
    headline = [] if found.xpath("//h1") else _headline(page)
    paragraphs = _paragraphs(found)
    return [line for line in headline if paragraphs and line not in paragraphs] + paragraphs


def _unpacked(content: bytes, name: str) -> bytes:
    """A page saved as a single file (MHTML) is wrapped as an email is, with its pictures."""
    if not _MAIL_HEADERS.match(content):
        return content
    page = email.message_from_bytes(content, policy=email.policy.default).get_body(("html",))
    if page is None:
        raise UserError(f"“{name}” is an MHTML file with no page in it. Save the page again.")
    return cast(bytes, page.get_payload(decode=True))


def _headline(page: html.HtmlElement) -> list[str]:
    """It is often outside the element that holds the article. One that is a link is a masthead."""
    for line_break in page.iter("br"):
        line_break.text = " "
    title = page.xpath("normalize-space(//title)")
    headings = [h.xpath("normalize-space()") for h in page.xpath("//h1 | //h2")]
    in_title = [heading for heading in headings if heading and title.startswith(heading)]
    unlinked = page.xpath("//h1[normalize-space()][not(.//a or ancestor::a or ancestor::nav)]")
    return in_title[:1] or [heading.xpath("normalize-space()") for heading in unlinked[:1]]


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
    container = xml_in(book, "META-INF/container.xml")
    path = container.xpath("string(//*[local-name()='rootfile']/@full-path)")
    if _is_locked(book):
        raise UserError(f"“{name}” is locked against copying (DRM). Use a copy that is not.")
    package = xml_in(book, path)
    items = {item.get("id"): item for item in package.iter("{*}item")}
    spine = [items[entry.get("idref")] for entry in package.iter("{*}itemref")]
    return [
        posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(item.get("href", ""))))
        for item in spine
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "")
    ]


def _is_locked(book: zipfile.ZipFile) -> bool:
    """Many a free book scrambles its fonts, so only an encrypted chapter counts."""
    if ENCRYPTION not in book.namelist():
        return False
    encrypted = xml_in(book, ENCRYPTION).iter("{*}CipherReference")
    return any(part.get("URI", "").endswith(("html", ".htm", ".xml")) for part in encrypted)


def _parsed(source: str) -> html.HtmlElement:
    page = html.document_fromstring(_DECLARATION.sub("", source) + "<p></p>")
    etree.strip_elements(page, etree.Comment, with_tail=False)
    for element in page.iter():
        element.text = element.text and re.sub(r"\s+", " ", printable(element.text))
        element.tail = element.tail and re.sub(r"\s+", " ", printable(element.tail))
    for element in page.xpath(" | ".join(NOT_THE_TEXT)):
        element.drop_tree()
    for row in page.iter("tr"):
        _unmerge(row)
    return page


def _unmerge(row: html.HtmlElement) -> None:
    """A cell that is merged downwards is repeated, and one merged across is followed by blanks."""
    below, column = next(row.itersiblings("tr"), None), 0
    for cell in row.xpath("td | th"):
        across, down = _span(cell, "colspan"), _span(cell, "rowspan")
        for _ in range(across - 1):
            cell.addnext(html.Element("td"))
        if down > 1 and below is not None:
            copy = html.Element("td", colspan=str(across), rowspan=str(down - 1))
            copy.text = cell.text_content()
            starts = accumulate((_span(c, "colspan") for c in below), initial=0)
            below.insert(sum(start < column for start in starts), copy)
        for span in ("colspan", "rowspan"):
            cell.attrib.pop(span, None)
        column += across


def _span(cell: html.HtmlElement, attribute: str) -> int:
    given = cell.get(attribute) or ""
    return min(int(given[:4]), LARGEST_SPAN) or 1 if given.isdecimal() else 1


def _paragraphs(page: html.HtmlElement) -> list[str]:
    etree.strip_elements(page, "head", "script", "style", "nav", "s", "del", with_tail=False)
    for element in page.iter("br", *BLOCKS):
        gap = "\n" if element.tag == "br" else "\n\n"
        element.text = (gap if element.tag != "br" else "") + (element.text or "")
        element.tail = gap + (element.tail or "").lstrip()
    for table in reversed(list(page.iter("table"))):
        cells = [[cell.text_content() for cell in row] for row in table.iter("tr", "row")]
        table.clear(keep_tail=True)
        table.text = "".join(f"\n\n{row}" for row in table_rows(cells))
    return unwrap(page.text_content())
