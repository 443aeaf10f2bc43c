"""The report as Markdown. Citations are footnotes."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from mirofish_core.documents.escaping import as_markdown
from mirofish_core.report.exports.notes import Notes, authorship, cautions, grouped, preface
from mirofish_core.report.schema import (
    Block,
    Chart,
    Citation,
    Inline,
    Paragraph,
    Quotation,
    Report,
    Section,
    Table,
)


def to_markdown(report: Report, address_of: Callable[[Chart], str]) -> str:
    notes = Notes(report.sections, report.language)
    lines = [f"# {as_markdown(report.question)}", *(f"*{as_markdown(p)}*" for p in preface(report))]
    lines += [f"> **{as_markdown(caution)}**" for caution in cautions(report)]
    for section in report.written:
        lines += [f"## {as_markdown(section.title)}", *_body(section, notes, address_of)]
    lines += [f"## {notes.wording('notes.title')}", as_markdown(authorship(report))]
    return "\n\n".join([*lines, *_footnotes(notes)]) + "\n"


def answer_as_markdown(answer: Section, language: str) -> str:
    """One answer of the report agent, which has no charts, with its footnotes."""
    notes = Notes([answer], language)
    choices = ["\n".join(f"- {as_markdown(choice)}" for choice in answer.choices)]
    body = _body(answer, notes, lambda chart: "")
    return "\n\n".join(filter(None, [*body, *choices, *_footnotes(notes)]))


def _body(section: Section, notes: Notes, address_of: Callable[[Chart], str]) -> Iterator[str]:
    yield from (f"*{caution}*" for caution in notes.section_cautions(section))
    for block in grouped(section.blocks):
        if isinstance(block, list):
            yield "\n".join(f"- {_block(item, notes, address_of)}" for item in block)
        else:
            yield _block(block, notes, address_of)


def _block(block: Block, notes: Notes, address_of: Callable[[Chart], str]) -> str:
    mark = notes.private_mark(block.private).replace("[", "\\[")
    match block:
        case Paragraph():
            return mark + _line(block.parts, notes)
        case Quotation(citation=citation):
            source = as_markdown(notes.credit(citation.passage))
            note = notes.mark(citation.passage)
            return f"> {as_markdown(notes.set_apart(citation.text))}\n>\n> — {source}[^{note}]"
        case Table():
            rule = ["--:" if block.is_numeric(i) else "---" for i in range(len(block.columns))]
            cells = [[_line([cell], notes) for cell in row] for row in block.rows]
            rows = [list(map(as_markdown, block.columns)), rule, *cells]
            grid = "\n".join(f"| {' | '.join(row)} |" for row in rows)
            return f"{mark}*{as_markdown(block.title)}*\n\n{grid}"
        case Chart():
            title = as_markdown(block.title)
            return f"![{title}]({address_of(block)})\n\n{mark}*{title}*"


def _line(parts: Iterable[Inline], notes: Notes) -> str:
    line = ""
    for strong, run in groupby(parts, lambda p: None if isinstance(p, Citation) else p.strong):
        together = list(run)
        if strong is not None:
            line += _words("".join(part.text for part in together), strong, line)
        for part in (each for each in together if isinstance(each, Citation)):
            line += as_markdown(notes.quoted(part, labelled=True))
            line += f"[^{notes.mark(part.passage)}]"
    return line.strip()


def _words(text: str, strong: bool, before: str) -> str:
    """Escaped, with the spaces at its ends kept."""
    # A letter in front keeps the start of a later part from being escaped like a list's marker.
    escaped = as_markdown(f"a{text}")[1:].strip() if before else as_markdown(text)
    left, right = (" " * text[at].isspace() for at in (0, -1))
    if not escaped:
        return left
    if strong:
        return f"{left}**{escaped}**{right}"
    makes_link = before.endswith("]") and text[0] in "(:" and escaped[0] != "\\"
    # Bold that ends in punctuation closes only before a space, which Chinese does not write.
    unclosed = re.search(r"\W\*\*$", before) and text[0].isalnum()
    return (" " if unclosed else "\\" if makes_link else left) + escaped + right


def _footnotes(notes: Notes) -> Iterator[str]:
    for _, listed in notes.lists():
        for note in listed:
            words = note.text
            yield f"[^{note.mark}]: {as_markdown(words)} — {as_markdown(note.credit)}"
