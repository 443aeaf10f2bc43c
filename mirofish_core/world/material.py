"""What a world is made from: the question, the documents and their graph."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, takewhile, zip_longest

from mirofish_core.documents.lines import ends_sentence
from mirofish_core.documents.schema import Document, Span
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.documents.words import keywords
from mirofish_core.graph.schema import Entity, Fact, Statement

MOST_CAST = 30
MOST_GROUPS = 24
BIT_PART = 1 / 40  # Of the mentions that the story's main actor has.
NARRATOR = ""
LONG_BYTES, NEARBY = 30_000, 800
SPEAKING_FOR = ("LEADS", "SPEAKS_FOR")
WORTH = {"said": 2.0, "did": 1.0, "about": 0.0}
FULL_SENTENCE = range(50, 400)  # In bytes, which is fair to Chinese.


@dataclass(frozen=True)
class ActorRecord:
    """An entity, with what the sources hold on it: whatever bears most on the question first."""

    entity: Entity
    statements: list[Statement]

    @property
    def names(self) -> list[str]:
        """Longest first, so that a full name is matched before a part of it."""
        return sorted([self.entity.name, *self.entity.aliases], key=len, reverse=True)

    @property
    def spans(self) -> list[Span]:
        return list(dict.fromkeys(statement.span for statement in self.statements))

    @property
    def own(self) -> list[Statement]:
        """What it said and did, as against what is said about it."""
        return [statement for statement in self.statements if statement.kind != "about"]


@dataclass(frozen=True)
class Material:
    """`entities` come most central first."""

    question: str
    language: str
    documents: list[Document]
    entities: list[Entity]
    facts: list[Fact]
    statements: list[Statement]

    @cached_property
    def actors(self) -> list[ActorRecord]:
        """Who makes the cast. When there are too many, those who say or do nothing go first."""
        named = [entity for entity in self.entities if entity.kind != "group"]
        active = {statement.entity for statement in self.statements if statement.kind != "about"}
        central = named[: 4 * MOST_CAST]
        named = [e for e in named if e.id in active or not _is_background(e, central)]
        contenders = sorted(named[: 2 * MOST_CAST], key=lambda entity: entity.id not in active)
        kept = {entity.id for entity in contenders[:MOST_CAST]}
        return [self._actor(entity) for entity in named if entity.id in kept]

    @cached_property
    def groups(self) -> list[ActorRecord]:
        groups = [entity for entity in self.entities if entity.kind == "group"]
        return [self._actor(entity) for entity in groups[:MOST_GROUPS]]

    @cached_property
    def sentences(self) -> list[Span]:
        """Without headings, datelines and captions, which do not end as sentences do."""
        return [span for span in self._all_sentences if ends_sentence(span.text)]

    @cached_property
    def _all_sentences(self) -> list[Span]:
        return [
            document.span(start, end)
            for document in self.documents
            for start, end in sentence_bounds(document.text, document.language)
        ]

    @cached_property
    def leads(self) -> list[Span]:
        """The first full sentence of each document."""
        full = [s for s in self.sentences if len(s.text.encode()) in FULL_SENTENCE]
        first = {span.document: span for span in reversed(full)}
        return [first[document.name] for document in self.documents if document.name in first]

    def passages(self) -> list[Statement]:
        """Where arguments may be found, best first: each actor in turn, then the narrator."""
        spoken = {s.span for s in self.statements if s.kind == "said"}
        narrated = [
            Statement(entity=NARRATOR, kind="about", span=span, words=span.text)
            for span in self._ranked
            if span not in spoken
        ]
        crowd = [s for turn in zip_longest(*(g.own for g in self.groups)) for s in turn if s]
        queues = [*(actor.own for actor in self.actors), *_dealt(crowd, 3), *_dealt(narrated, 4)]
        return [statement for statement in chain(*zip_longest(*queues)) if statement]

    def excerpt(self, size: int, first: Sequence[Span] = ()) -> list[Span]:
        """Sentences in order, within `size` bytes: the leads, `first`, then the most relevant."""
        if sum(len(document.text.encode()) for document in self.documents) <= size:
            return self._all_sentences
        kept, room = set(), size
        for span in dict.fromkeys([*self.leads[:3], *first, *self._ranked]):
            if (length := len(span.text.encode())) <= room:
                kept.add(span)
                room -= length
        places = {document.name: place for place, document in enumerate(self.documents)}
        return sorted(kept, key=lambda span: (places[span.document], span.start))

    def before(self, span: Span, characters: int) -> str:
        """The text that leads up to `span`."""
        text = next((d.text for d in self.documents if d.name == span.document), "")
        return text[max(0, span.start - characters) : span.start]

    def paragraph(self, span: Span) -> tuple[str, int]:
        return span.document, self.before(span, span.start).count("\n\n")

    def bearing(self, text: str) -> float:
        """From 0 to 1: how much of what is particular to the question the text mentions."""
        found = set(keywords(text, self.language))
        return sum(weight for word, weight in self._question_words.items() if word in found)

    def is_on_subject(self, span: Span) -> bool:
        found = self._subject.get(span.document)
        return found is None or any(abs(start - span.start) < NEARBY for start in found)

    @cached_property
    def _ranked(self) -> list[Span]:
        return sorted(self.sentences or self._all_sentences, key=lambda s: -self.bearing(s.text))

    @cached_property
    def _question_words(self) -> dict[str, float]:
        counts = Counter(w for d in self.documents for w in keywords(d.text, self.language))
        asked = [word for word in keywords(self.question, self.language) if counts[word]]
        rarity = {word: math.log(1 + counts.total() / counts[word]) for word in asked}
        return {word: weight / sum(rarity.values()) for word, weight in rarity.items()}

    @cached_property
    def _by_entity(self) -> dict[str, list[Statement]]:
        found: dict[str, list[Statement]] = defaultdict(list)
        for statement in self.statements:
            found[statement.entity].append(statement)
        led = [fact for fact in self.facts if fact.relation in SPEAKING_FOR and fact.current]
        # What a leader says is evidence on an organisation that says nothing itself.
        for fact in led:
            if all(statement.kind == "about" for statement in found[fact.target]):
                found[fact.target] += [
                    statement.model_copy(update={"entity": fact.target, "kind": "about"})
                    for statement in found[fact.source]
                    if statement.kind == "said"
                ][:2]
        return found

    def _actor(self, entity: Entity) -> ActorRecord:
        def worth(statement: Statement) -> float:
            whole = len(statement.words.encode()) in FULL_SENTENCE
            introduces = statement.span.text.endswith((":", "："))
            return (
                WORTH[statement.kind] + 3 * self.bearing(statement.words) + whole - 3 * introduces
            )

        ranked = sorted(self._by_entity.get(entity.id, []), key=worth, reverse=True)
        # What is said in another part of a long text shows who somebody is, not where they stand.
        near = [statement for statement in ranked if self.is_on_subject(statement.span)]
        far = [
            s.model_copy(update={"kind": "about"}) for s in ranked if not self.is_on_subject(s.span)
        ]
        return ActorRecord(entity, near + far)

    @cached_property
    def _subject(self) -> dict[str, list[int]]:
        """Where each long document speaks of the question. A short one does so throughout."""
        long = [d.name for d in self.documents if len(d.text.encode()) > LONG_BYTES]
        least = 0.6 * self.bearing(self._ranked[0].text) if long and self._ranked else 0
        if not least:
            return {}
        found = list(takewhile(lambda span: self.bearing(span.text) >= least, self._ranked))
        return {name: [span.start for span in found if span.document == name] for name in long}


def _is_background(silent: Entity, named: Sequence[Entity]) -> bool:
    """Named in passing in a long document, or only the subject of a body: “X” of “Church of X”.

    An entity that the analyst added has no mentions, and is always wanted.
    """
    in_passing = silent.mentions < BIT_PART * max(entity.mentions for entity in named)
    bodies = [entity.name for entity in named if entity.kind == "organization"]
    is_subject = silent.name in bodies and any(n.endswith(f" {silent.name}") for n in bodies)
    return silent.mentions > 0 and (in_passing or is_subject)


def _dealt(statements: Sequence[Statement], hands: int) -> list[Sequence[Statement]]:
    return [statements[hand::hands] for hand in range(hands)]
