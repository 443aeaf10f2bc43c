"""Small PDF, DOCX, EPUB and MSG files, made in memory."""

import io
import re
import struct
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


def outlook_file(properties):
    """An MSG file with these text properties, by id: a compound file with a stream for each."""
    streams = {
        f"__substg1.0_{key:04X}001F": text.encode("utf-16-le") for key, text in properties.items()
    }
    listed = (struct.pack("<HHIII", 0x1F, key, 6, 0, 0) for key in properties)
    streams["__properties_version1.0"] = bytes(32) + b"".join(listed)
    end, free = 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, right, child, start, size):
        encoded = name.encode("utf-16-le")
        fields = (encoded, len(encoded) + 2, kind, 1, free, right, child, start, size)
        return struct.pack("<64sHBBIII36xIQ", *fields)

    # Sectors of 4,096 bytes: the table of sectors, the directory, the table of the 64-byte pieces
    # in which short streams are kept, and those pieces.
    entries, chain, pieces = [entry("Root Entry", 5, free, 1, 3, 4096)], [], b""
    for number, (name, data) in enumerate(streams.items(), 1):
        right = number + 1 if number < len(streams) else free
        entries.append(entry(name, 2, right, free, len(chain), len(data)))
        count = -(-len(data) // 64)
        chain += [*range(len(chain) + 1, len(chain) + count), end]
        pieces += data.ljust(count * 64, b"\0")
    sizes = (0x3E, 4, 0xFFFE, 12, 6, 1, 1, 1, 0, 4096, 2, 1, end, 0, 0)
    header = (
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H6x10I", *sizes) + b"\xff" * 432
    )
    table, small = (
        struct.pack(f"<{len(each)}I", *each).ljust(4096, b"\xff")
        for each in ([0xFFFFFFFD, end, end, end], chain)
    )
    return b"".join(s.ljust(4096, b"\0") for s in (header, table, b"".join(entries), small, pieces))


def annotated_pdf(lines, *annotations):
    """One page with a line of Courier, 6 points a letter, at x = 50 and y = 700, 670 and so on."""
    text = "".join(
        f"BT /F 10 Tf 50 {700 - 30 * n} Td ({line}) Tj ET " for n, line in enumerate(lines)
    )
    listed = " ".join(f"{n} 0 R" for n in range(5, 5 + len(annotations)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[{listed}]>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Annots[{listed}]"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Courier>>>>>>>>",
        f"<</Length {len(text)}>>stream\n{text}\nendstream",
        *(f"<</Type/Annot{each}>>" for each in annotations),
    ]
    body = "".join(f"{n} 0 obj\n{each}\nendobj\n" for n, each in enumerate(objects, 1))
    return f"%PDF-1.7\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("latin-1")
