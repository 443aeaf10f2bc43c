"""Slides, mail, rich text, captions and tables."""

import io
from email.message import EmailMessage

import odfdo
import pptx
import pytest

from mirofish_core.documents.reading import read_document
from tests.documents.test_files_as_saved import paragraphs
from tests.documents.test_reading_files import FIRST, SECOND, SPANISH
from tests.support.files import outlook_file, word_file
from tests.world.test_tables import workbook

ROWS = [["Body", "Members", "View"], ["Taxi union", "400", "Against, firmly"]]
ROW = "Body: Taxi union; Members: 400; View: Against, firmly"


def test_slides_are_read_with_their_tables_and_notes_but_not_hidden_ones():
    deck = pptx.Presentation()
    shown, hidden = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(2))
    table = shown.shapes.add_table(2, 3, 0, 0, 900, 900).table
    for at, cell in enumerate(table.iter_cells()):
        cell.text = ROWS[at // 3][at % 3]
    shown.shapes.title.text, hidden.shapes.title.text = "It costs $40", "Old plan"
    mark = shown.shapes.title.text_frame.paragraphs[0].add_run()
    mark.text = "1"
    mark.font._element.set("baseline", "30000")
    shown.notes_slide.notes_text_frame.text = FIRST
    hidden.element.set("show", "0")
    deck.save(content := io.BytesIO())
    assert paragraphs("a.pptx", content.getvalue()) == ["It costs $40", ROW, FIRST]


@pytest.mark.parametrize("name", ["a.eml", "a.txt"])
def test_mail_gives_its_sender_date_message_and_attachments(name):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "Inés Muñoz <ines@example.org>", "La tasa"
    mail["Date"], mail["Sensitivity"] = "Wed, 4 Mar 2026 09:00:00 +0100", "Company-Confidential"
    mail.set_content(SPANISH, charset="latin-1", cte="base64")
    for file, content in (("a.docx", word_file(f"<w:p>[{FIRST}]</w:p>")), ("b.exe", b"MZ")):
        mail.add_attachment(content, "application", "octet-stream", filename=file)
    document = read_document(name, mail.as_bytes())
    heading = ["From: Inés Muñoz", "Date: 2026-03-04", "Subject: La tasa"]
    assert document.text.split("\n\n") == [*heading, SPANISH, FIRST]
    assert document.private and "“b.exe”" in document.notices[0]


def test_an_outlook_message_is_read():
    file = outlook_file({0x37: "Buses", 0x1000: SPANISH, 0xC1A: "Ana Gil", 0xC1F: "a@example.org"})
    assert paragraphs("a.msg", file) == ["From: Ana Gil", "Subject: Buses", SPANISH]


@pytest.mark.parametrize("name", ["a.rtf", "a.doc"])
def test_rich_text_keeps_accents_and_tables_and_loses_what_was_deleted(name):
    table = "".join(r"\trowd " + "".join(rf"{c}\cell " for c in row) + r"\row " for row in ROWS)
    file = (
        rf"{{\rtf1\ansi{{\fonttbl{{\f0 Arial;}}}}In\'e9s {{\deleted never }}agreed.\par {table}}}"
    )
    assert paragraphs(name, file.encode()) == ["Inés agreed.", ROW]


def test_a_footnote_in_rich_text_follows_the_text():
    file = rb"{\rtf1 Cabs object.{\footnote They {\i will} sue.} Shops too.}"
    assert paragraphs("a.rtf", file) == ["Cabs object. Shops too.", "They will sue."]


def test_an_opendocument_text_is_read_with_its_table():
    document = odfdo.Document("text")
    table = odfdo.Table("Views")
    table.set_values(ROWS)
    document.body.clear()
    document.body.extend([odfdo.Header(1, "Plan *B*"), odfdo.Paragraph(FIRST), table])
    document.save(content := io.BytesIO())
    assert paragraphs("a.odt", content.getvalue()) == ["Plan *B*", FIRST, ROW]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.vtt",
            "WEBVTT\n\nNOTE checked\n\nc1/0\n"
            "00:01.000 --> 00:02.000\n<v Ana Gil>We will not</v>\n\n"
            "c1/1\n00:02.000 --> 00:03.000\n<v Ana Gil>pay it.</v>\n\n"
            "00:03.000 --> 00:04.000\n<v Tom Becker>Nor will we.</v>\n",
        ),
        (
            "a.srt",
            "1\r\n00:00:01,000 --> 00:00:02,000\r\nAna Gil: We will not\r\n\r\n"
            "2\r\n00:00:02,000 --> 00:00:03,000\r\nAna Gil: We will not\r\n"
            "<i>pay it.</i> [laughs]\r\n"
            "\r\n3\r\n00:00:03,000 --> 00:00:04,000\r\n>> Tom Becker: Nor will we.\r\n",
        ),
    ],
)
def test_captions_become_turns(name, text):
    turns = ["Ana Gil: We will not pay it.", "Tom Becker: Nor will we."]
    assert paragraphs(name, text.encode()) == turns


def test_a_table_is_read_row_by_row():
    saved = "\r\n".join([f"{SECOND};;", *(";".join(row) for row in ROWS)])
    assert paragraphs("a.csv", saved.encode("utf-16")) == [SECOND, ROW]
    assert paragraphs("a.xlsx", workbook(Views=[[None, *row] for row in ROWS])) == [ROW]


def test_headings_on_two_rows_name_their_columns():
    saved = b",Cost,\nPlan,Low,High\nTrams,4,9\n"
    assert paragraphs("a.csv", saved) == ["Plan: Trams; Cost Low: 4; High: 9"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_rich_text_with_unescaped_letters_is_read_in_its_encoding(encoding):
    file = r"{\rtf1\ansi\ansicpg1251 Мэр против.{\footnote Пока что.}}".encode(encoding)
    assert paragraphs("a.rtf", file) == ["Мэр против.", "Пока что."]


def test_outlook_mail_within_a_company_names_its_people_and_is_private():
    address = "/O=FIRM/OU=EXCHANGE GROUP (FYDIBOHF23SPDLT)/CN=RECIPIENTS/CN=GIL"
    people = {0xC1A: "Gil, Ana", 0xC1F: address, 0xE04: "Tom Becker; Li Na", 0xE03: "Bo Chan"}
    read = read_document("a.msg", outlook_file({0x1000: SPANISH} | people))
    assert read.text.startswith("From: Gil, Ana\n\nTo: Tom Becker; Li Na\n\nCc: Bo Chan\n")
    assert read.private


def test_the_encoded_names_in_outlook_mail_from_outside_are_decoded():
    headers = (
        "From: =?utf-8?Q?In=C3=A9s?= <i@example.org>\r\nTo: a@example.org,\r\n\tBo <b@b.org>\r\n"
    )
    file = outlook_file({0x1000: SPANISH, 0x7D: headers})
    assert paragraphs("a.msg", file) == ["From: Inés", "To: a@example.org; Bo", SPANISH]
