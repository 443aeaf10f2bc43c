"""What word processors, browsers and publishers put in a file besides its text."""

import quopri
import textwrap

import pytest

from mirofish_core.documents.reading import read_document
from mirofish_core.workspace.errors import UserError
from tests.support.files import WORD, annotated_pdf, epub_file, pdf_file, turned_pdf, word_file

SENTENCE = (
    "Mayor Elena Ruiz said on Tuesday that the congestion charge would cut traffic by a fifth, "
    "and that the council would spend all of the money on buses."
)
VOTES = [
    "Positions",
    "Body: Council; Name: Ana Gil; View: For",
    "Body: Council; Name: Tom Becker; View: Against",
    "Body: Taxi union; View: Against",
]


def paragraphs(name, content):
    return read_document(name, content).text.split("\n\n")


def cell(text, properties=""):
    return f"<w:tc><w:tcPr>{properties}</w:tcPr><w:p>[{text}]</w:p></w:tc>"


@pytest.mark.parametrize(
    "body",
    [
        "<w:p>[Ruiz ]<w:del>[opposes]</w:del><w:ins>[backs]</w:ins>[ it.]</w:p>",
        "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>[Ruiz]</w:p><w:p>[ backs it.]</w:p>",
        "<w:p>[Ruiz backs it.]<w:r><w:rPr><w:vanish/></w:rPr><w:t>Check this.</w:t></w:r></w:p>",
        "<w:p><w:r><w:rPr><w:strike w:val='0'/></w:rPr><w:t>Ruiz backs it.</w:t></w:r>"
        "<w:r><w:rPr><w:strike/></w:rPr><w:t>Or not.</w:t></w:r></w:p>",
        "<w:p><w:sdt><w:sdtContent>[Ruiz backs it.]</w:sdtContent></w:sdt><w:sdt><w:sdtPr>"
        "<w:showingPlcHdr/></w:sdtPr><w:sdtContent>[Click here.]</w:sdtContent></w:sdt></w:p>",
        "<w:p><w:pPr><w:pStyle w:val='TOC1'/></w:pPr>[Views 3]</w:p><w:p>[Ruiz backs it.]</w:p>",
        "<w:p><w:txbxContent><w:p>[Ruiz backs it.]</w:p></w:txbxContent><Fallback>"
        "<w:txbxContent><w:p>[Ruiz backs it.]</w:p></w:txbxContent></Fallback></w:p>",
    ],
)
@pytest.mark.parametrize("namespace", [WORD, "http://purl.oclc.org/ooxml/wordprocessingml/main"])
def test_a_word_file_is_read_as_it_finally_stands(body, namespace):
    assert paragraphs("a.docx", word_file(body, namespace=namespace)) == ["Ruiz backs it."]


def test_a_footnote_follows_its_paragraph():
    body = "<w:p>[Cabs object.]<w:footnoteReference w:id='2'/>[ Shops too.]</w:p><w:p>[End.]</w:p>"
    file = word_file(body, "<w:footnote w:id='2'><w:p>[Their union will sue.]</w:p></w:footnote>")
    assert paragraphs("a.docx", file) == [
        "Cabs object. Shops too.",
        "Their union will sue.",
        "End.",
    ]


def test_merged_cells_in_word_keep_their_columns():
    rows = [
        cell("Positions", "<w:gridSpan w:val='3'/>"),
        cell("Body") + cell("Name") + cell("View"),
        cell("Council", "<w:vMerge w:val='restart'/>") + cell("Ana Gil") + cell("For"),
        cell("", "<w:vMerge/>") + cell("Tom Becker") + cell("Against"),
        cell("Taxi union", "<w:gridSpan w:val='2'/>") + cell("Against"),
    ]
    *plain, last = (f"<w:tr>{row}</w:tr>" for row in rows)
    table = f"<w:tbl>{''.join(plain)}<w:sdt><w:sdtContent>{last}</w:sdtContent></w:sdt></w:tbl>"
    assert paragraphs("a.docx", word_file(table)) == VOTES


def test_merged_cells_in_a_web_page_keep_their_columns():
    page = (
        f"<article><p>{SENTENCE}</p><table><tr><th colspan=3>Positions<tr><th>Body<th>Name<th>View"
        "<tr><td rowspan=2>Council&#1;<td>Ana Gil<td>For<tr><td>Tom Becker<td>Against"
        "<tr><td colspan=2>Taxi union<td>Against</table><p hidden>Subscribe now</p></article>"
    )
    assert paragraphs("a.html", page.encode()) == [SENTENCE, *VOTES]


def test_a_table_that_only_lays_out_the_page_keeps_its_paragraphs():
    table = "<w:tbl><w:tr><w:tc><w:p>[News]</w:p><w:p>[Ruiz backs it.]</w:p></w:tc></w:tr></w:tbl>"
    assert paragraphs("a.docx", word_file(table)) == ["News", "Ruiz backs it."]


def test_a_short_chinese_page_loses_its_menu_and_keeps_its_paragraphs():
    said = ["市长王建国表示，拥堵费将于四月开始征收。", "商会会长张伟说，商店的收入将会下降。"]
    page = f"<html><body><div><a href='/'>首页</a></div><div><p>{said[0]}<p>{said[1]}</div>"
    assert paragraphs("a.html", page.encode("gbk")) == said


@pytest.mark.parametrize(
    "top",
    [
        "<h1>Charge approved</h1>",
        "<header><h1>Charge<br>approved</h1></header>",
        "<title>Charge approved | Gazette</title><h1>Gazette</h1><h2>Charge approved</h2>",
        "<h1><a href='/'>Gazette</a></h1><h1>Charge approved</h1>",
    ],
)
def test_a_very_short_page_keeps_its_headline(top):
    page = f"<html>{top}<main><p>{SENTENCE}</p></main></html>"
    assert paragraphs("a.html", page.encode()) == ["Charge approved", SENTENCE]


@pytest.mark.parametrize("name", ["a.mhtml", "a.html"])
def test_a_page_saved_as_a_single_file_is_unwrapped(name):
    said = f"“{SENTENCE}”"
    file = (
        b"From: <Saved by Blink>\r\nSubject: Charge\r\n approved\r\nMIME-Version: 1.0\r\n"
        b'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="--B"\r\n\r\n'
        b"----B\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        + quopri.encodestring(f'<html><p class="lead">{said}</p></html>'.encode())
        + b"\r\n----B\r\nContent-Type: text/css\r\n\r\np { margin: 0 }\r\n----B--\r\n"
    )
    assert paragraphs(name, file) == [said]
    with pytest.raises(UserError, match="MHTML file with no page"):
        paragraphs(name, file.replace(b"text/html", b"image/png"))


def test_a_book_with_scrambled_fonts_is_read_without_its_page_and_note_numbers():
    chapter = "Ruiz<span epub:type='pagebreak'>12</span> backs it.<a href='#n'><sup>3</sup></a>"
    assert paragraphs("a.epub", epub_file(chapter, encrypted="b/f.otf")) == ["Ruiz backs it."]


@pytest.mark.parametrize("degrees", [90, 180, 270])
@pytest.mark.parametrize("shown_upright", [True, False])
def test_a_turned_page_reads_as_an_upright_one(degrees, shown_upright):
    upright = pdf_file(textwrap.wrap(SENTENCE, 44))
    turned = paragraphs("a.pdf", turned_pdf(upright, degrees, shown_upright))
    assert turned == paragraphs("a.pdf", upright) and SENTENCE in turned


def test_a_file_is_read_when_its_name_does_not_give_its_kind():
    assert paragraphs("Minutes 3.2.2026", SENTENCE.encode()) == [SENTENCE]
    assert paragraphs("page.txt", f"<!DOCTYPE html><p>{SENTENCE}</p>".encode()) == [SENTENCE]
    assert SENTENCE in paragraphs("download", pdf_file(textwrap.wrap(SENTENCE, 44)))


def web_page(inside="", outside=""):
    article = f"<article><h1>Charge</h1><p>{SENTENCE}</p>{inside}<p>{SENTENCE[6:]}</p></article>"
    return f"<html><body>{outside}{article}</body></html>".encode()


@pytest.mark.parametrize(
    ("markup", "read"),
    [
        ("<p>It starts on <time>1 April</time> at noon.</p>", "It starts on 1 April at noon."),
        ("<p>Gil said <q>we will not pay</q> today.</p>", "Gil said “we will not pay” today."),
        (
            "<figure><blockquote>We won't.</blockquote><figcaption>Ana Gil</figcaption></figure>",
            "Ana Gil: “We won't.”",
        ),
        (
            "<blockquote><p>No.</p><p>Never.</p><footer>— Ana Gil</footer></blockquote>",
            "Ana Gil: “No. Never.”",
        ),
        (
            '<p>It is <span style="text-decoration:line-through">£9</span> £8 a day.</p>',
            "It is £8 a day.",
        ),
        ("<h3><button>Will I pay more?</button></h3>", "Will I pay more?"),
    ],
)
def test_a_web_page_is_read_as_a_browser_shows_it(markup, read):
    assert paragraphs("a.html", web_page(markup))[2:-1] == [read]


@pytest.mark.parametrize(
    ("outside", "private"),
    [
        ("<header><p>CONFIDENTIAL – internal use only</p></header>", True),
        ("<footer>Strictly confidential</footer>", True),
        ("<footer><a href='/tips'>Confidential tips</a><p>Private</p></footer>", False),
    ],
)
def test_a_banner_outside_the_article_makes_a_web_page_private(outside, private):
    assert read_document("a.html", web_page(outside=outside)).private == private


def test_a_page_saved_without_its_text_says_why():
    with pytest.raises(UserError, match="print it to PDF"):
        read_document("a.html", b"<html><body><div id='root'></div><script src='a.js'></script>")


def test_a_page_that_marks_no_article_keeps_its_headings_and_lists():
    body = f"<p>{SENTENCE}</p><h2>Who pays</h2><ul><li>Vans pay £9.</li></ul><p>{SENTENCE[6:]}</p>"
    read = paragraphs("a.html", f"<html><body><div>{body}</div></body></html>".encode())
    assert read[1:-1] == ["Who pays", "Vans pay £9."]


def test_a_pdf_form_is_read_with_its_answers():
    box = "/Subtype/Widget/FT/Btn"
    file = annotated_pdf(
        ["Your name:", "Your view?     Support      Oppose", "Why?", "", "Thank you."],
        "/Subtype/Widget/FT/Tx/T(a)/V(Inés Gil)/Rect[120 695 300 712]",
        f"{box}/T(b)/V/Off/AS/Off/Rect[126 668 136 678]",
        f"{box}/T(c)/V/On/AS/On/Rect[204 668 214 678]",
        "/Subtype/Widget/FT/Tx/T(d)/V(It will shut my shop.)/Rect[50 600 400 630]",
    )
    assert " ".join(paragraphs("a.pdf", file)) == (
        "Your name: Inés Gil Your view? Oppose Why? It will shut my shop. Thank you."
    )


@pytest.mark.parametrize(
    ("stamp", "private"),
    [
        ("Stamp/Name/SBConfidential", True),
        ("Stamp/Name/NotForPublicRelease", True),
        ("FreeText/Contents(Internal use only)", True),
        ("Stamp/Name/Approved", False),
    ],
)
def test_a_stamp_laid_on_a_pdf_makes_it_private(stamp, private):
    file = annotated_pdf(["The depot will shut."], f"/Subtype/{stamp}/Rect[50 750 200 780]")
    read = read_document("a.pdf", file)
    assert (read.text, read.private) == ("The depot will shut.", private)


def test_a_page_printed_from_a_browser_loses_its_address_and_the_day_of_printing():
    lines = ["1/3/27, 1:44 AM Depot to shut", "The depot will shut.", "https://example.org/a 1/1"]
    assert paragraphs("a.pdf", annotated_pdf(lines)) == ["The depot will shut."]
