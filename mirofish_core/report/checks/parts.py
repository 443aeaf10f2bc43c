"""Putting the parts of a checked paragraph together."""

from itertools import groupby

from mirofish_core.report.evidence import excerpt
from mirofish_core.report.schema import Citation, CitedPassage, Inline, Text


def with_links(parts: list[Inline], passages: list[CitedPassage]) -> list[Inline]:
    """Links go before the sentence's full stop."""
    links: list[Inline] = [Citation(passage=passage) for passage in passages]
    if not links or not isinstance(last := parts[-1], Text):
        return parts + links
    words = last.text.rstrip(" .!?。！？")
    before, after = (Text(text=t, strong=last.strong) for t in (words, last.text[len(words) :]))
    return [*parts[:-1], before, *links, after]


def quoted_whole(passage: CitedPassage) -> Citation:
    return Citation(passage=passage, text=excerpt(passage.text))


def joined(parts: list[Inline]) -> list[Inline]:
    """With neighbouring pieces of plain text made one."""
    merged: list[Inline] = []
    for strong, run in groupby(parts, lambda part: part.strong if isinstance(part, Text) else None):
        if strong is None:
            merged += run
        else:
            merged.append(Text(text="".join(part.text for part in run), strong=strong))
    if isinstance(last := merged[-1], Text):
        merged[-1] = Text(text=last.text.rstrip(), strong=last.strong)
    return [part for part in merged if part.text or isinstance(part, Citation)]
