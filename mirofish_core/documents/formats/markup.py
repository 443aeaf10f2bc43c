"""Web pages, EPUB books, Markdown and plain text."""

import email
import email.policy
import io
import posixpath
import re
import warnings
import zipfile
import zlib
from collections import Counter
from typing import cast
from urllib.parse import unquote

from lxml import etree, html
from markdown_it import MarkdownIt

from mirofish_core.documents.decoding import decode
from mirofish_core.documents.formats.archives import xml_in
from mirofish_core.documents.formats.content import Content
from mirofish_core.documents.formats.html_text import html_paragraphs, page_paragraphs, parsed_page
from mirofish_core.documents.limits import check_archive, check_length
from mirofish_core.documents.line_numbers import without_line_numbers
from mirofish_core.documents.lines import unwrap
from mirofish_core.workspace.errors import UserError

ASIDES = "reference references reflist navbox infobox hatnote mw-editsection noprint".split()  # noqa: SIM905
NOT_THE_ARTICLE = [
    "//figcaption",
    "//table[starts-with(@class, 'sidebar')]",
    *(f"//*[contains(concat(' ', @class, ' '), ' {name} ')][not(.//h1)]" for name in ASIDES),
]
TEXT_IN_CONTROLS = [
    "//p//time | //li//time | //td//time",
    "//h2/button | //h3/button | //h4/button",
    "//form[.//h1 or count(.//p) > 2]",
]
# Text outside the article that links nowhere, as a menu's entries and other stories' titles do.
BANNERS = (
    "//body//*[self::p or self::div or self::header or self::footer][not(.//a or ancestor::a)]"
)
MOST_OF_THE_TEXT = 0.9
ENCRYPTION = "META-INF/encryption.xml"
# A site's furniture has many a "Private" and "Internal", so only the plainest markings count.
_STAMP = re.compile(
    r"(?i)^.{,60}(?:confiden[tc]ial\b|internal use|uso interno|机密|内部资料).{,60}$"
)
_FRONT_MATTER = re.compile(r"\A---\s*\n(?:[\w-]+:.*\n|[ \t-].*\n)+?---\s*\n")
_MAIL_HEADERS = re.compile(rb"(?i)(?:[\w-]+:.*\n(?:[ \t].*\n)*){0,30}content-type: *multipart/")


def read_html(content: bytes, name: str) -> Content:
    """The article, without the menus, captions and reference lists around it."""
    with warnings.catch_warnings(action="ignore"):  # Its downloader, unused here, warns on import.
        import trafilatura

    page = parsed_page(decode(_unpacked(content, name), name))
    # The library drops these as controls. But a date is part of its sentence, a heading may be a
    # button that unfolds its answer, and some sites wrap the whole page in a form.
    for element in page.xpath(" | ".join(TEXT_IN_CONTROLS)):
        element.drop_tag()
    _mark_the_article(page)
    options = trafilatura.settings.Extractor(output_format="html", comments=False)
    # When it finds less than this, it gives the whole page as one line, menus and all.
    options.min_extracted_size = min(options.min_extracted_size, len(page.text_content()) // 3)
    article = trafilatura.extract(
        html.tostring(page, encoding="unicode"), options=options, prune_xpath=NOT_THE_ARTICLE
    )
    found = parsed_page(article or "")
    headline = [] if found.xpath("//h1") else _headline(page)
    paragraphs = page_paragraphs(found)
    if not paragraphs and page.xpath("//script"):
        raise UserError(
            f"“{name}” has no text in it: the page fetches its text when it is shown. "
            "Open it in a browser, and print it to PDF."
        )
    banners = [each.xpath("normalize-space()") for each in page.xpath(BANNERS)]
    return Content(
        [line for line in headline if paragraphs and line not in paragraphs] + paragraphs,
        [banner for banner in banners if _STAMP.search(banner) and banner not in paragraphs],
    )


def _mark_the_article(page: html.HtmlElement) -> None:
    """In a page that marks none, as word processors save them, the library finds no lists."""
    sizes: Counter[html.HtmlElement] = Counter()
    for paragraph in page.xpath("//body//p[not(ancestor::table or ancestor::li)]"):
        sizes[paragraph.getparent()] += len(paragraph.text_content())
    for holder, size in [] if page.xpath("//article | //main") else sizes.most_common(1):
        if size > MOST_OF_THE_TEXT * sizes.total():
            article = html.Element("article")
            article.text, holder.text = holder.text, None
            article.extend(list(holder))
            holder.append(article)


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


def read_text(content: bytes, name: str) -> Content:
    text = decode(content, name)
    check_length(len(text), name)
    return Content(unwrap("\n".join(without_line_numbers(text.splitlines()))))


def read_markdown(content: bytes, name: str) -> Content:
    source = decode(content, name)
    check_length(len(source), name)
    front = _FRONT_MATTER.match(source)
    labels = front[0].splitlines() if front else []
    return Content(markdown_paragraphs(_FRONT_MATTER.sub("", source)), labels)


def markdown_paragraphs(source: str) -> list[str]:
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    return html_paragraphs(parser.disable("code").render(source))


def read_epub(content: bytes, name: str) -> Content:
    check_archive(content, name)
    paragraphs: list[str] = []
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as book:
            for path in _chapters(book, name):
                paragraphs += html_paragraphs(decode(book.read(path), name))
                check_length(sum(map(len, paragraphs)), name)
    except (KeyError, RuntimeError, etree.XMLSyntaxError, zipfile.BadZipFile, zlib.error):
        raise UserError(f"“{name}” is damaged or is not an EPUB book. Save a new copy.") from None
    return Content(paragraphs)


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
