"""The report as one HTML file that fetches nothing, and its parts for the app's own page."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from pathlib import Path

from mirofish_core.report.exports.notes import Notes, authorship, cautions, grouped, preface
from mirofish_core.report.schema import (
    Block,
    Chart,
    Citation,
    CitedPassage,
    Figure,
    Inline,
    Paragraph,
    Quotation,
    Report,
    Section,
    Table,
)

TEXT_STYLE = Path(__file__).with_name("text.css")
PAPER_STYLE = Path(__file__).with_name("paper.css")
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def to_html(report: Report, address_of: Callable[[Chart], str]) -> str:
    notes = Notes(report.sections, report.language)
    markup = Markup(notes, address_of=address_of)
    style = "".join(path.read_text(encoding="utf-8") for path in (TEXT_STYLE, PAPER_STYLE))
    body = [
        f'<header><p class="project">{escape(report.project)}</p>',
        f"<h1>{escape(report.question)}</h1>",
        *(f'<p class="aside">{escape(line)}</p>' for line in preface(report)),
        *(f'<p class="caution">{escape(line)}</p>' for line in cautions(report)),
        "</header>",
        *map(markup.section, report.written),
        f"<section><h2>{notes.wording('notes.title')}</h2>",
        f'<p class="aside">{escape(authorship(report))}</p>{markup.sources()}</section>',
    ]
    head = [
        f'<!doctype html>\n<html lang="{escape(report.language)}"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(report.question)}</title><style>\n{style}</style></head>",
    ]
    return "\n".join([*head, '<body><main class="report">', *body, "</main></body></html>\n"])


class Markup:
    """`anchor` keeps the links of several texts on one page apart."""

    def __init__(
        self,
        notes: Notes,
        anchor: str = "note",
        address_of: Callable[[Chart], str] = lambda chart: "",
    ) -> None:
        self._notes = notes
        self._anchor = anchor
        self._address_of = address_of

    def section(self, section: Section) -> str:
        kind = ' class="answer"' * (section.topic == "overview")
        warnings = self._notes.section_cautions(section)
        notes = "".join(f'<p class="caution">{warning}</p>' for warning in warnings)
        return (
            f"<section{kind}><h2>{escape(section.title)}</h2>\n"
            f"{notes}{self.blocks(section.blocks)}</section>"
        )

    def blocks(self, blocks: Sequence[Block]) -> str:
        return "\n".join(map(self._block, grouped(blocks)))

    def sources(self) -> str:
        lines = []
        for heading, listed in self._notes.lists():
            lines.append(f"<h3>{heading}</h3>")
            lines += [
                f'<p class="note" id="{self._anchor}-{note.mark}"><b>{note.mark}</b> '
                f"{escape(note.text)} "
                f'<span class="aside">— {escape(note.credit)}</span></p>'
                for note in listed
            ]
        return "\n".join(lines)

    def _block(self, block: Block | list[Paragraph]) -> str:
        match block:
            case list():
                return f"<ul>{''.join(f'<li>{self._prose(item)}</li>' for item in block)}</ul>"
            case Paragraph():
                return f"<p>{self._prose(block)}</p>"
            case Quotation(citation=citation):
                passage = citation.passage
                return (
                    f'<blockquote class="{"simulated" if passage.simulated else "sourced"}">'
                    f"{escape(self._notes.set_apart(citation.text))}<cite>"
                    f"{escape(self._notes.credit(passage))}{self._link(passage)}</cite></blockquote>"
                )
            case Table():
                return self._table(block)
            case Chart():
                title = escape(block.title)
                return (
                    f"<figure><figcaption>{self._mark(block)}{title}</figcaption>"
                    f'<img alt="{title}" src="{self._address_of(block)}"></figure>'
                )

    def _table(self, table: Table) -> str:
        kinds = [' class="number"' * table.is_numeric(i) for i in range(len(table.columns))]

        def row(tag: str, cells: Iterable[str]) -> str:
            pairs = zip(kinds, cells, strict=True)
            return f"<tr>{''.join(f'<{tag}{kind}>{cell}</{tag}>' for kind, cell in pairs)}</tr>"

        rows = "\n".join(row("td", (self._line([cell]) for cell in cells)) for cells in table.rows)
        return (
            f"<table><caption>{self._mark(table)}{escape(table.title)}</caption>"
            f"<thead>{row('th', map(escape, table.columns))}</thead><tbody>{rows}</tbody></table>"
        )

    def _prose(self, paragraph: Paragraph) -> str:
        return self._mark(paragraph) + self._line(paragraph.parts)

    def _mark(self, block: Block) -> str:
        return f"<mark>{self._notes.wording('marks.private')}</mark> " * block.private

    def _line(self, parts: Iterable[Inline]) -> str:
        return "".join(map(self._inline, parts))

    def _inline(self, part: Inline) -> str:
        if isinstance(part, Citation):
            return escape(self._notes.quoted(part, labelled=True)) + self._link(part.passage)
        text = escape(part.text)
        if isinstance(part, Figure):
            text = f'<span class="figure" title="{escape(part.label)}">{text}</span>'
        return f"<b>{text}</b>" if part.strong else text

    def _link(self, passage: CitedPassage) -> str:
        note = self._notes.note(passage)
        hint = escape(f"{note.credit}: {note.text}")
        return f'<sup><a href="#{self._anchor}-{note.mark}" title="{hint}">{note.mark}</a></sup>'
