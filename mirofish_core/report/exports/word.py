"""The report as a Word document, with real styles, and citations that link to its notes."""

import io
from collections.abc import Callable, Iterable

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Cm, Emu, Pt, RGBColor
from docx.text.paragraph import Paragraph as Line

from mirofish_core.documents.escaping import printable
from mirofish_core.report.exports.notes import Notes, authorship, cautions, preface
from mirofish_core.report.schema import (
    Block,
    Chart,
    Citation,
    CitedPassage,
    Inline,
    Paragraph,
    Quotation,
    Report,
    Table,
    Text,
)

TEAL, GREY, INK = RGBColor(0x0B, 0x6E, 0x6E), RGBColor(0x5F, 0x67, 0x6B), RGBColor(0x1C, 0x23, 0x27)
A4, MARGIN, TEXT_WIDTH = (Cm(21), Cm(29.7)), Cm(2.25), Cm(16.5)
# Size, colour, and space before and after, in points.
STYLES = {
    "Normal": (10.5, INK, 0, 7),
    "Title": (22, INK, 0, 8),
    "Heading 1": (14, TEAL, 18, 5),
    "Heading 2": (11, INK, 10, 4),
    "Caption": (9.5, INK, 8, 3),
    "Quote": (10.5, INK, 2, 0),
    "List Bullet": (10.5, INK, 0, 4),
    "Aside": (9, GREY, 0, 5),
    "Cell": (9, INK, 2, 2),
}


def to_docx(report: Report, picture_of: Callable[[Chart], bytes]) -> bytes:
    document = _blank(report)
    notes = Notes(report.sections, report.language)
    body = _Body(document, notes, picture_of)
    body.add(report.project, "Aside")
    body.add(report.question, "Title")
    for line in preface(report):
        body.add(line, "Aside")
    for line in cautions(report):
        body.add(line).runs[0].bold = True
    for section in report.written:
        body.add(section.title, "Heading 1")
        for caution in notes.section_cautions(section):
            body.add(caution, "Aside")
        for block in section.blocks:
            body.block(block)
    body.add(notes.wording("notes.title"), "Heading 1")
    body.add(authorship(report), "Aside")
    body.sources()
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


class _Body:
    def __init__(
        self, document: Document, notes: Notes, picture_of: Callable[[Chart], bytes]
    ) -> None:
        self._document = document
        self._notes = notes
        self._picture_of = picture_of

    def add(self, text: str, style: str = "Normal") -> Line:
        return self._document.add_paragraph(printable(text), style)

    def block(self, block: Block) -> None:
        mark = self._notes.private_mark(block.private)
        match block:
            case Paragraph():
                line = self.add(mark, "List Bullet" if block.bullet else "Normal")
                self._fill(line, block.parts)
                line.paragraph_format.keep_with_next = line.text.endswith((":", "："))
            case Quotation(citation=citation):
                self.add(self._notes.set_apart(citation.text), "Quote")
                source = self.add(f"— {self._notes.credit(citation.passage)}", "Aside")
                source.paragraph_format.left_indent = Cm(0.8)
                self._link(source, citation.passage)
            case Table():
                self.add(mark + block.title, "Caption")
                self._table(block)
            case Chart():
                self.add(mark + block.title, "Caption")
                picture = io.BytesIO(self._picture_of(block))
                shape = self._document.add_picture(picture, width=TEXT_WIDTH)
                shape._inline.docPr.set("descr", printable(block.title))

    def sources(self) -> None:
        for heading, listed in self._notes.lists():
            self.add(heading, "Heading 2")
            for note in listed:
                line = self.add(f"{note.mark}  {note.text} — {note.credit}", "Aside")
                number = str(len(self._document.element.body))
                line._p.append(_element("bookmarkStart", id=number, name=f"note_{note.mark}"))
                line._p.append(_element("bookmarkEnd", id=number))

    def _table(self, table: Table) -> None:
        header: list[Inline] = [Text(text=name, strong=True) for name in table.columns]
        grid = self._document.add_table(rows=0, cols=len(header))
        grid.autofit = False
        rule = _element("tblBorders")
        rule.extend(
            _element(e, val="single", sz="4", color="C8CCCE") for e in ("bottom", "insideH")
        )
        grid._tbl.tblPr.insert_element_before(rule, "w:tblLayout", "w:tblLook")
        for column, width in zip(grid.columns, _widths([header, *table.rows]), strict=True):
            column.width = width
        for values in (header, *table.rows):
            row = grid.add_row()
            row._tr.get_or_add_trPr().append(_element("cantSplit"))
            for index, (cell, value) in enumerate(zip(row.cells, values, strict=True)):
                line = cell.paragraphs[0]
                line.style = "Cell"
                line.paragraph_format.keep_with_next = values is not table.rows[-1]
                line.alignment = WD_ALIGN_PARAGRAPH.RIGHT if table.is_numeric(index) else None
                self._fill(line, [value])
        grid.rows[0]._tr.get_or_add_trPr().append(_element("tblHeader"))
        self.add("", "Cell")

    def _fill(self, line: Line, parts: Iterable[Inline]) -> None:
        for part in parts:
            if isinstance(part, Citation):
                line.add_run(printable(self._notes.quoted(part, labelled=True)))
                self._link(line, part.passage)
            else:
                line.add_run(printable(part.text)).bold = part.strong

    def _link(self, line: Line, passage: CitedPassage) -> None:
        mark = self._notes.mark(passage)
        run = line.add_run(f"\u202f{mark}")
        run.font.superscript, run.font.color.rgb = True, TEAL
        link = _element("hyperlink", anchor=f"note_{mark}")
        link.append(run._r)
        line._p.append(link)


def _blank(report: Report) -> Document:
    document = docx.Document()
    about = document.core_properties
    about.title, about.author, about.comments = printable(report.question)[:255], "MiroFish", ""
    page = document.sections[0]
    page.page_width, page.page_height = A4
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = MARGIN
    for name in ("Aside", "Cell"):
        document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = document.styles[
            "Normal"
        ]
    for name, (size, colour, before, after) in STYLES.items():
        style = document.styles[name]
        style.font.name, style.font.size, style.font.color.rgb = "Calibri", Pt(size), colour
        style.paragraph_format.space_before, style.paragraph_format.space_after = (
            Pt(before),
            Pt(after),
        )
    for name in ("Caption", "Quote"):
        document.styles[name].paragraph_format.keep_with_next = True
    document.styles["Quote"].paragraph_format.left_indent = Cm(0.8)
    document.styles["Quote"].font.italic = report.language != "zh"
    for crowding in document.styles["List Bullet"].element.xpath(".//w:contextualSpacing"):
        crowding.getparent().remove(crowding)
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), report.language)
        language.set(qn("w:eastAsia"), "zh-CN")
    footer = page.footer.paragraphs[0]
    footer.style, footer.alignment = "Aside", WD_ALIGN_PARAGRAPH.RIGHT
    footer._p.append(_element("fldSimple", instr="PAGE"))
    return document


def _widths(rows: list[list[Inline]]) -> list[Emu]:
    """In proportion to each column's longest value, within bounds. Headings may wrap."""
    header, *body = ([len(cell.text.encode()) for cell in row] for row in rows)
    needs = [
        min(max(10, min(heading, 14), *lengths), 55) + 3
        for heading, *lengths in zip(header, *body, strict=True)
    ]
    return [Emu(TEXT_WIDTH * need // sum(needs)) for need in needs]


def _element(tag: str, **attributes: str) -> BaseOxmlElement:
    element: BaseOxmlElement = OxmlElement(
        f"w:{tag}", {qn(f"w:{k}"): v for k, v in attributes.items()}
    )
    return element
