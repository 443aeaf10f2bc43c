"""HTML as paragraphs, whether it is a page, a chapter or the body of a mail."""

import re
from itertools import accumulate

from lxml import etree, html

from mirofish_core.documents.escaping import one_line, printable
from mirofish_core.documents.lines import unwrap
from mirofish_core.documents.superscripts import raised
from mirofish_core.documents.tables import table_rows
from mirofish_core.documents.tick_boxes import EMPTY, TICKED

BLOCKS = "p div li dt dd pre blockquote section article h1 h2 h3 h4 h5 h6 table caption hr".split()  # noqa: SIM905
NOT_THE_TEXT = [
    "(//body//*[@hidden] | //noscript)[not(.//p)]",  # Some sites keep the article itself there.
    "//sup[contains(@class, 'reference') or contains(@class, 'noprint')]",
    "//body//*[contains(@style, 'line-through')]",
    "//span[contains(@class, 'sr-only') or contains(@class, 'visually-hidden')]",
    "//rt | //rp",  # Pronunciation, printed above a Chinese or Japanese word.
    "//body//*[@*[name() = 'epub:type' or name() = 'role']"
    "[contains(., 'pagebreak') or contains(., 'noteref')]]",
    "//sup[a[contains(@href, '#')]] | //a[contains(@href, '#')][sup][not(text())]",
]
LARGEST_SPAN = 64
QUOTATION_MARKS = ' "“”'
_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")
_EMBEDDED = re.compile(r"tweet|twitter|instagram|tiktok|embed|xfbml|post-media")
_SIGNATURE = re.compile(r"[—–-]\s*([^(@\n]+?)\s*(?:\(@|$)")


def html_paragraphs(source: str) -> list[str]:
    return page_paragraphs(parsed_page(source))


def parsed_page(source: str) -> html.HtmlElement:
    page = html.document_fromstring(_DECLARATION.sub("", source) + "<p></p>")
    etree.strip_elements(page, etree.Comment, with_tail=False)
    for element in page.iter():
        element.text = element.text and re.sub(r"\s+", " ", printable(element.text))
        element.tail = element.tail and re.sub(r"\s+", " ", printable(element.tail))
    for element in page.xpath(" | ".join(NOT_THE_TEXT)):
        element.drop_tree()
    for mark in page.xpath("//sup | //span[contains(@style, 'super')]"):
        _replace(mark, raised(mark.text_content()))
    for box in page.xpath("//input[@type = 'checkbox' or @type = 'radio']"):
        _replace(box, EMPTY if box.get("checked") is None else TICKED)
    for quote in page.xpath("//q"):
        _replace(quote, f"“{quote.text_content().strip(QUOTATION_MARKS)}”")
    for quote in page.xpath("//blockquote"):
        if _EMBEDDED.search(quote.get("class", "")):
            _unembed(quote)
        elif credits := quote.xpath("footer | cite | parent::figure/figcaption"):
            _credit(quote, credits[0])
    for row in page.iter("tr"):
        _unmerge(row)
    return page


def _replace(element: html.HtmlElement, text: str) -> None:
    element.tail = text + (element.tail or "")
    element.drop_tree()


def _unembed(quote: html.HtmlElement) -> None:
    """An embedded post becomes a paragraph of the article, or it would be taken for a widget."""
    lines = [p for p in quote.iter("p") if p.text_content().strip()]
    for line_break in quote.iter("br"):
        line_break.text = " "
    said = one_line(" ".join(p.text_content() for p in lines) or quote.text_content())
    signed = (
        _SIGNATURE.match(one_line("".join(quote.xpath("text() | a/text()")))) if lines else None
    )
    _as_paragraph(quote, signed[1] if signed else "", said)


def _credit(quote: html.HtmlElement, credit: html.HtmlElement) -> None:
    """A displayed quotation keeps its speaker, whose name would be taken for a caption."""
    speaker = one_line(credit.text_content()).lstrip("—–- ")
    credit.drop_tree()
    for element in quote.iter("p", "br"):
        element.tail = f" {element.tail or ''}"
    _as_paragraph(quote, speaker, one_line(quote.text_content()).strip(QUOTATION_MARKS))


def _as_paragraph(quote: html.HtmlElement, speaker: str, said: str) -> None:
    """It replaces the quotation, and the elements around it that hold nothing else."""
    paragraph = html.Element("p")
    paragraph.text = f"{speaker}: “{said}”" if speaker else f"“{said}”"
    frame = quote
    while (outer := frame.getparent()) is not None and outer.tag in ("div", "figure", "aside"):
        if (
            len(outer.xpath("*[not(self::script or self::figcaption)] | text()[normalize-space()]"))
            > 1
        ):
            break
        frame = outer
    if outer is not None:
        paragraph.tail = frame.tail
        outer.replace(frame, paragraph)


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


def page_paragraphs(page: html.HtmlElement) -> list[str]:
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
