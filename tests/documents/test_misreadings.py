"""Note marks, line numbers, watermarks, tick boxes and embedded text."""

import io
import textwrap

import docx
import pypdfium2 as pdfium
import pytest
from matplotlib import rc_context
from matplotlib.figure import Figure

from mirofish_core.documents.reading import read_document
from tests.documents.test_reading_files import FIRST, SECOND, text_of
from tests.support.files import pdf_file, word_file, zip_file

UNTICKED = "<w:default/><w:checked w:val='0'/>"
BOX = "<w:r><w:fldChar><w:ffData><w:checkBox>{}</w:checkBox></w:ffData></w:fldChar></w:r>"


def drawn_pdf(*pieces):
    """Each piece is x, y, its text, and matplotlib's options for it."""
    figure, output = Figure(figsize=(8, 11)), io.BytesIO()
    for x, y, text, style in pieces:
        figure.text(x, y, text, family="monospace", **style)
    with rc_context({"pdf.fonttype": 42}):
        figure.savefig(output, format="pdf")
    return output.getvalue()


def body_lines(text=FIRST):
    return [(0.1, 0.6 - n * 0.016, line, {}) for n, line in enumerate(textwrap.wrap(text, 40))]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("It costs €40^3^ a year, says Ana Gil^4,5^.", "It costs €40 a year, says Ana Gil."),
        ("It held 10^9^ litres on 300 m^2^.", "It held 10^9 litres on 300 m²."),
        ("A £5m^2^ loss since 2010^3^ on the 21^st^.", "A £5m loss since 2010 on the 21st."),
        ("It is $4^95^ now.", "It is $4.95 now."),
        ("One^11^ pays $4^12^ and 7^b^ do not.", "One pays $4 and 7 do not."),
    ],
)
def test_a_superscript_never_joins_the_figure_before_it(typed, read):
    pieces = typed.split("^")
    up = "<w:r><w:rPr><w:vertAlign w:val='superscript'/></w:rPr><w:t>{}</w:t></w:r>"
    for name, plain, raised, whole in [
        ("a.docx", "[{}]", up, lambda body: word_file(f"<w:p>{body}</w:p>")),
        ("a.md", "{}", "<sup>{}</sup>", str),
        ("a.rtf", "{}", r"{{\super {}}}", lambda body: rf"{{\rtf1 {body}}}".encode("cp1252")),
    ]:
        body = "".join((raised if n % 2 else plain).format(p) for n, p in enumerate(pieces))
        assert text_of(name, whole(body)) == read


def test_a_raised_digit_in_a_pdf_is_a_note_mark():
    file = drawn_pdf(
        (0.1, 0.5, "Each household pays $250", {}),
        (0.351, 0.505, "7", {"size": 6}),
        (0.358, 0.5, " a year.", {}),
    )
    assert text_of("a.pdf", file) == "Each household pays $250 a year."


@pytest.mark.parametrize("every", [1, 2])
def test_line_numbers_stay_out_of_sentences(every):
    lines = textwrap.wrap(f"{FIRST} {SECOND} {FIRST}", 48)
    numbered = [f"{n if n % every == 0 else '':>2} {line}" for n, line in enumerate(lines, 11)]
    for name, file in (("a.txt", "\n".join(numbered)), ("a.pdf", pdf_file(numbered))):
        assert " ".join(lines) in " ".join(text_of(name, file).split())


def test_a_numbered_table_keeps_its_numbers():
    rows = [
        f"{year} Profit rose by {year - 2000} million at the port" for year in range(2019, 2025)
    ]
    assert " ".join(text_of("a.txt", "\n".join(rows)).split()) == " ".join(rows)


@pytest.mark.parametrize("rotation", [0, 45])
def test_a_watermark_leaves_the_text_but_makes_it_private(rotation):
    stamp = (0.1, 0.53, "CONFIDENTIAL", {"size": 60, "rotation": rotation, "alpha": 0.2})
    document = read_document("a.pdf", drawn_pdf(*body_lines(), stamp))
    assert (document.text, document.private) == (FIRST, True)


@pytest.mark.parametrize(("footer", "private"), [("Confidential", True), ("Town Hall", False)])
def test_a_footer_leaves_the_text_but_may_make_it_private(footer, private):
    file = docx.Document()
    file.add_paragraph(FIRST)
    file.sections[0].footer.paragraphs[0].text = footer
    file.save(content := io.BytesIO())
    rich = rf"{{\rtf1{{\footer {footer}\par}}{FIRST}\par}}".encode()
    for document in (read_document("a.docx", content.getvalue()), read_document("a.rtf", rich)):
        assert (document.text, document.private) == (FIRST, private)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Our view:\n☐ We agree\n☒ We object"),
        ("a.txt", "Our view: ☐ We agree ☑ We object"),
        ("a.txt", "Our view: We agree [ ] We object [x]"),
        ("a.md", "Our view:\n\n- [x] We object\n- [ ] We agree"),
        ("a.md", "Our view: <input type=radio> We agree <input type=radio checked> We object"),
        (
            "a.docx",
            word_file(
                f"<w:p>[Our view: ]{BOX.format(UNTICKED)}"
                f"[We agree]{BOX.format('<w:checked/>')}[We object]</w:p>"
            ),
        ),
    ],
)
def test_only_the_ticked_answer_counts(name, content):
    assert text_of(name, content).split() == ["Our", "view:", "We", "object"]


def test_a_list_of_things_to_do_is_no_form():
    assert "ring the union" in text_of("a.md", "- [ ] ring the union\n- [ ] book the hall")


def test_an_embedded_post_is_read_with_its_author():
    post = (
        "<blockquote class='twitter-tweet'><p>We will sue.</p>&mdash; Ana Gil (@ana) <a>May 2</a>"
    )
    page = f"<article><p>{FIRST}</p><div class='embed'>{post}</blockquote></div><p>{SECOND}</p>"
    assert text_of("a.html", page).split("\n\n") == [FIRST, "Ana Gil: “We will sue.”", SECOND]


def test_a_file_embedded_in_a_word_file_is_read_in_its_place():
    body = "<w:p><w:r><w:t>{}</w:t></w:r></w:p>"
    link = '<Relationships><Relationship Id="a" Type="x/{}" Target="{}"/></Relationships>'
    file = zip_file(
        {
            "_rels/.rels": link.format("officeDocument", "main.xml"),
            "_rels/main.xml.rels": link.format("aFChunk", "inner.rtf"),
            "inner.rtf": rf"{{\rtf1 {FIRST}}}",
            "main.xml": f'<w:document xmlns:w="w"><w:body><w:altChunk id="a"/>{body.format(SECOND)}'
            "</w:body></w:document>",
        }
    )
    assert text_of("a.docx", file) == f"{FIRST}\n\n{SECOND}"


@pytest.mark.local_models
def test_a_scan_is_read_column_by_column():
    right = [(0.55, y, text, style) for _, y, text, style in body_lines(f"{SECOND} {FIRST}")]
    left = [(0.05, y, text, style) for _, y, text, style in body_lines(f"{FIRST} {SECOND}")]
    page = pdfium.PdfDocument(drawn_pdf(*left, *right))[0]
    page.render(scale=2).to_pil().save(scan := io.BytesIO(), "PDF")
    document = read_document("a.pdf", scan.getvalue())
    assert " ".join(document.text.split()) == f"{FIRST} {SECOND} {SECOND} {FIRST}"
    assert "text recognition" in document.notices[0]
