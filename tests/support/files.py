"""Small PDF, DOCX and EPUB files, made in memory."""

import io
import re
import zipfile

import docx
import pypdfium2 as pdfium
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

SCAN = None
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def pdf_file(*pages):
    """A page is a list of printed lines, or SCAN for a picture."""
    output = io.BytesIO()
    with rc_context({"pdf.fonttype": 42}), PdfPages(output) as file:
        for number, lines in enumerate(pages, 1):
            figure = Figure(figsize=(8, 11))
            if lines is SCAN:
                figure.add_axes((0, 0, 1, 1), xticks=[], yticks=[]).imshow([[0, 1], [1, 0]])
            else:
                figure.text(0.1, 0.96, f"Harbour Board papers, page {number}")
                for row, line in enumerate(lines):
                    figure.text(0.1, 0.9 - row * 0.016, line, family="monospace")
            file.savefig(figure)
    return output.getvalue()


def docx_file(before, rows, after):
    document = docx.Document()
    document.add_paragraph(before)
    table = document.add_table(len(rows), len(rows[0]))
    for row, cells in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    document.add_paragraph(after)
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def word_file(body, footnotes="", namespace=WORD):
    """From WordprocessingML, in which `[words]` stands for a run of text."""

    def part(tag, xml):
        runs = re.sub(r"\[(.*?)]", r"<w:r><w:t>\1</w:t></w:r>", xml)
        return f'<w:{tag} xmlns:w="{namespace}">{runs}</w:{tag}>'

    link = '<Relationships><Relationship Type="x/{}" Target="{}"/></Relationships>'
    return zip_file(
        {
            "_rels/.rels": link.format("officeDocument", "/word/main.xml"),
            "word/_rels/main.xml.rels": link.format("footnotes", "notes.xml"),
            "word/main.xml": part("document", f"<w:body>{body}</w:body>"),
            "word/notes.xml": part("footnotes", footnotes),
        }
    )


def turned_pdf(content, degrees, shown_upright):
    source, turned = pdfium.PdfDocument(content), pdfium.PdfDocument.new()
    side = max(source[0].get_size())
    drawing = source.page_as_xobject(0, turned).as_pageobject()
    about_centre = pdfium.PdfMatrix().translate(-side / 2, -side / 2).rotate(degrees, ccw=True)
    drawing.transform(about_centre.translate(side / 2, side / 2))
    page = turned.new_page(side, side)
    page.insert_obj(drawing)
    page.gen_content()
    page.set_rotation(degrees if shown_upright else 0)
    turned.save(output := io.BytesIO())
    return output.getvalue()


def epub_file(*chapters, encrypted=None):
    """The chapters are stored and listed backwards, so only the spine gives their order."""
    numbers = list(range(len(chapters)))
    items = "".join(
        f'<item id="c{n}" href="text/ch%20{n}.xhtml" media-type="application/xhtml+xml"/>'
        for n in reversed(numbers)
    )
    spine = "".join(f'<itemref idref="c{n}"/>' for n in numbers)
    locks = f'<encryption><CipherReference URI="{encrypted}"/></encryption>'
    return zip_file(
        {
            **({"META-INF/encryption.xml": locks} if encrypted else {}),
            "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
            "b/p.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{
                f"b/text/ch {n}.xhtml": f'<?xml version="1.0" encoding="utf-8"?>'
                f"<html><head><title>T</title></head><body><p>{chapters[n]}</p></body></html>"
                for n in reversed(numbers)
            },
        }
    )


def zip_file(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()
