import textwrap

import pytest

from mirofish_core.documents import limits
from mirofish_core.documents.reading import read_document
from mirofish_core.workspace.errors import UserError
from tests.support.commands import refusal_of, result_of
from tests.support.files import SCAN, docx_file, epub_file, pdf_file, zip_file

FIRST = (
    "Mayor Elena Ruiz said on Tuesday that the congestion charge would cut traffic by a fifth. "
    "The Harbour Traders Association opposes it and has threatened to take the council to court."
)
SECOND = "Taxi drivers plan a strike in March, and shop owners on Mill Street say they will join."
SPANISH = "La alcaldesa Inés Muñoz anunció el miércoles que la tasa reducirá la contaminación."
CHINESE = "市长王建国表示，征收拥堵费将使市中心的车流量减少两成，出租车司机和商户普遍反对这一方案。"


@pytest.fixture(autouse=True)
def without_text_recognition(monkeypatch):
    monkeypatch.setattr("mirofish_core.documents.formats.pdf.has_ocr", lambda: False)


def text_of(name, content):
    return read_document(name, content.encode() if isinstance(content, str) else content).text


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        (SPANISH, "cp1252", "es"),
        (SPANISH, "utf-8-sig", "es"),
        (CHINESE, "gbk", "zh"),
        (CHINESE, "utf-16", "zh"),
        (FIRST, "ascii", "en"),
    ],
)
def test_ordinary_encodings_give_the_same_text(text, encoding, language):
    document = read_document("a.txt", text.encode(encoding))
    assert (document.text, document.language) == (text, language)


@pytest.mark.parametrize(
    "saved",
    [
        f"{FIRST}\n{SECOND}\n",
        f"{FIRST}  \r\n\r\n\r\n{SECOND}",
        f"{textwrap.fill(FIRST, 60)}\n\n{textwrap.fill(SECOND, 60)}",
    ],
)
def test_paragraphs_survive_however_lines_were_broken(saved):
    assert text_of("a.txt", saved) == f"{FIRST}\n\n{SECOND}"


def test_the_fields_and_bullets_of_a_memo_stay_apart():
    memo = "To: Board\nFrom: Dana Whitfield\n\n- recall the cots\n- refund everyone"
    assert text_of("memo.txt", memo).split("\n\n") == [
        "To: Board",
        "From: Dana Whitfield",
        "recall the cots",
        "refund everyone",
    ]


def test_a_books_licence_is_left_out():
    book = (
        f"Project Gutenberg eBook\n\n*** START OF THIS PROJECT GUTENBERG EBOOK ***\n\n{FIRST}\n\n"
        "*** END OF THIS PROJECT GUTENBERG EBOOK ***\n\nThe Literary Archive Foundation"
    )
    assert text_of("book.txt", book) == FIRST


def test_markdown_loses_its_markup():
    source = "---\ntitle: x\n---\n# Plan\n\n**Ruiz** backs [the charge](http://x.example).\n"
    assert text_of("a.md", source) == "Plan\n\nRuiz backs the charge."


def test_a_web_page_gives_its_article_without_the_menu():
    page = (
        "<html><body><nav><a href='/'>Home</a><a href='/s'>Sport</a></nav><article>"
        f"<p>{FIRST}<sup class='reference'>[1]</sup></p><figure><figcaption>Sam Ridley"
        f"</figcaption></figure><p>{SECOND}</p></article><footer>Alden Media</footer></body></html>"
    )
    assert text_of("a.HTML", page) == f"{FIRST}\n\n{SECOND}"


def test_a_word_table_is_read_in_place_with_its_column_names():
    rows = [["Name", "Role", "View"], ["Lena Brandt", "Engineer", "Wants a recall"]]
    row = "Name: Lena Brandt; Role: Engineer; View: Wants a recall"
    assert text_of("a.docx", docx_file(FIRST, rows, SECOND)) == f"{FIRST}\n\n{row}\n\n{SECOND}"


def test_an_epub_follows_its_spine():
    assert text_of("a.epub", epub_file(FIRST, SECOND)) == f"{FIRST}\n\n{SECOND}"


def test_a_pdf_paragraph_runs_across_lines_and_pages_without_the_running_head():
    lines = textwrap.wrap(FIRST, 44)
    file = pdf_file(lines[:3], [*lines[3:], "", *textwrap.wrap(SECOND, 44)])
    assert text_of("a.pdf", file) == f"{FIRST}\n\n{SECOND}"


def test_a_partly_scanned_pdf_names_the_pages_that_were_not_read():
    document = read_document("a.pdf", pdf_file(textwrap.wrap(FIRST, 60), SCAN, SCAN))
    assert FIRST in document.text
    assert document.notices[0].startswith("Pages 2–3 of “a.pdf”")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "is empty"),
        ("a.txt", b" \n\n", "has no text"),
        ("a.html", b"<html><body></body></html>", "has no text"),
        ("a.txt", bytes(range(256)) * 8, "does not hold text"),
        ("a.pdf", b"%PDF-1.4 cut off", "damaged or is not a PDF"),
        ("a.docx", b"not a zip", "damaged"),
        ("a.docx", zip_file({"x": "y"}), "not a Word file"),
        ("a.epub", zip_file({"x": "y"}), "not an EPUB"),
        ("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Word"),
        ("a.rtf", b"Ruiz spoke.", "not an RTF file"),
        ("a.pptx", zip_file({"x": "y"}), "not a PowerPoint file"),
        ("a.odt", zip_file({"x": "y"}), "not an OpenDocument"),
        ("a.eml", b"Ruiz spoke.", "not an e-mail"),
        ("a.msg", b"Ruiz spoke.", "not an Outlook message"),
        ("a.srt", b"Ruiz spoke.", "not a VTT or SRT"),
        ("a.epub", epub_file(FIRST, encrypted="b/text/ch%200.xhtml"), "DRM"),
        ("a.html", b"<div id='app'></div><noscript>Enable JavaScript.</noscript>", "has no text"),
        ("a.key", b"x", "cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gives_one_message_with_its_name_and_the_cause(name, content, cause):
    with pytest.raises(UserError, match=f"“{name}”.*{cause}"):
        read_document(name, content)


def test_a_scan_is_called_a_scan():
    with pytest.raises(UserError, match=r"is a scan.*OCR"):
        read_document("a.pdf", pdf_file(SCAN))


@pytest.mark.parametrize(
    ("limit", "name", "cause"),
    [
        ("MOST_FILE_BYTES", "a.txt", "MB a file"),
        ("MOST_UNPACKED_BYTES", "a.epub", "unpacks to"),
        ("MOST_CHARACTERS", "a.txt", "the limit for a project"),
    ],
)
def test_what_is_over_a_limit_is_refused(monkeypatch, limit, name, cause):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(UserError, match=cause):
        read_document(name, epub_file(FIRST) if name == "a.epub" else FIRST.encode())


def test_the_documents_command_adds_to_a_project_and_removes(project, tmp_path):
    (tmp_path / "a.txt").write_text(FIRST)
    (tmp_path / "b.txt").write_text(SECOND)
    assert len(result_of("documents", project.id, "--add", "a.txt", "--add", "b.txt")) == 2
    left = result_of("documents", project.id, "--remove", "a.txt")
    assert left == [
        {"name": "b.txt", "language": "en", "characters": len(SECOND), "private": False}
    ]


def test_the_text_command_prints_what_is_read(tmp_path):
    (tmp_path / "a.txt").write_text(textwrap.fill(FIRST, 50))
    assert result_of("text", "a.txt")["text"] == FIRST
    assert "There is no file" in refusal_of("text", "b.txt")
