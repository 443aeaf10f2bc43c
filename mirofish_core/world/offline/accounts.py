"""The few sentences from which an actor's stance is read."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from mirofish_core.documents.schema import Span
from mirofish_core.world.material import Actor, Material
from mirofish_core.world.offline.parties import Tie
from mirofish_core.world.offline.senses import cue

FIRST_BYTES, MOST_BYTES = 45, 420

Place = tuple[str, int]


@dataclass(frozen=True)
class Accounts:
    """A report gives each actor a turn, which lasts until another's or the paragraph's end.

    Whole turns are read, so that little hangs on having credited each clause correctly.
    """

    material: Material

    def openings(self, actor: Actor) -> list[Span]:
        """The sentences that are the actor's own and near the subject, the most telling first."""
        return [
            span
            for span in actor.spans
            if actor.entity.id in self._owners.get(_place(span), ())
            and self.material.is_on_subject(span)
        ]

    def of(self, actor: Actor, room: int) -> str:
        """Its most telling turn, and others that fit in `room` bytes. Empty if it has none."""
        turns: list[Span] = []
        for turn in (self._turn(span, actor) for span in self.openings(actor)):
            others = [each for each in turns if not _holds(turn, each)]
            size = len(" ".join(each.text for each in (*others, turn)).encode())
            if not turns or (size <= room and not any(_holds(each, turn) for each in turns)):
                turns = [*others, turn]
        account = " ".join(turn.text for turn in sorted(turns, key=_place))
        if account and not any(name in account for name in actor.names):
            account = f"{actor.entity.name}: {account}"
        return _first_bytes(account, MOST_BYTES)

    def neighbours(self, actors: Sequence[Actor]) -> list[Tie]:
        """Those who share a paragraph are on one side, unless a “but” parts them."""
        contrast = cue("contrast", self.material.language)
        firsts = {a.entity.id: spans[0] for a in actors if (spans := self.openings(a))}
        paragraphs: dict[Place, dict[str, int]] = {}
        for name, span in sorted(firsts.items(), key=lambda pair: _place(pair[1])):
            sides = paragraphs.setdefault(self.material.paragraph(span), {})
            turned = contrast.search(_first_bytes(span.text, FIRST_BYTES))
            sides[name] = next(reversed(sides.values()), 1) * (-1 if turned else 1)
        return [
            (a, b, sides[a] * sides[b])
            for sides in paragraphs.values()
            for a, b in combinations(sides, 2)
        ]

    def _turn(self, opening: Span, actor: Actor) -> Span:
        document = next((d for d in self.material.documents if d.name == opening.document), None)
        if document is None or document.text[opening.start : opening.end] != opening.text:
            return opening  # The document was removed or replaced after the graph was built.
        line_end = document.text.find("\n", opening.end)
        end = len(document.text) if line_end < 0 else line_end
        first, last = (bisect_left(self._places, (document.name, at)) for at in (opening.end, end))
        others = (p[1] for p in self._places[first:last] if actor.entity.id not in self._owners[p])
        text = document.text[opening.start : next(others, end)].rstrip()
        return document.span(opening.start, opening.start + len(text))

    @cached_property
    def _places(self) -> list[Place]:
        return sorted(self._owners)

    @cached_property
    def _owners(self) -> dict[Place, set[str]]:
        """A sentence belongs to its named subjects or, where it has none, to all who are in it."""
        named = {entity.id for entity in self.material.entities if entity.kind != "group"}
        subjects: dict[Place, set[str]] = {}
        mentioned: dict[Place, set[str]] = {}
        for each in self.material.statements:
            if each.kind != "about" or each.entity in named:
                found = subjects if each.kind != "about" and each.entity in named else mentioned
                found.setdefault(_place(each.span), set()).add(each.entity)
        return mentioned | subjects


def _first_bytes(text: str, count: int) -> str:
    return text.encode()[:count].decode(errors="ignore")


def _place(span: Span) -> Place:
    return span.document, span.start


def _holds(outer: Span, inner: Span) -> bool:
    return outer.document == inner.document and outer.start <= inner.start < outer.end
