"""The few sentences from which an actor's side is read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mirofish_core.documents.schema import Span
from mirofish_core.models.embedding import Embedder, closeness
from mirofish_core.reading.schema import Entity, Statement
from mirofish_core.reading.wording import is_question

MOST_CANDIDATES = 24
MOST_SENTENCES = 4
SENTENCE_BYTES, ACCOUNT_BYTES = 400, 330
# Added to a sentence's cosine with the subject. Reports give an actor's side when they bring it in.
OWN_BONUS, FIRST_BONUS = 0.25, 0.15


@dataclass(frozen=True)
class StoryEntity:
    """An entity and its place in the story. `colleagues` has the ids of its body or its staff.

    Its `stake` is 1 if it is behind the subject, and -1 if that is done against it. It
    `makes_the_news` if it does what a document opens with.
    """

    entity: Entity
    statements: Sequence[Statement]
    stake: int = 0
    makes_the_news: bool = False
    colleagues: frozenset[str] = frozenset()

    @cached_property
    def acts_in(self) -> set[Span]:
        return {each.span for each in self.statements if each.kind != "about"}

    @cached_property
    def named_in(self) -> set[Span]:
        return {each.span for each in self.statements} - self.acts_in

    @property
    def speaks(self) -> bool:
        return any(each.kind == "said" for each in self.statements)


@dataclass(frozen=True)
class Evidence:
    """`statements` come most telling first."""

    entity: Entity
    statements: list[Statement]

    def told(self, statement: Statement) -> str:
        """The sentence for the model to read, which must name the actor where it says "she"."""
        text, entity = statement.span.text, self.entity
        if text.isupper():
            text = statement.words
        if not any(name in text for name in (entity.name, *entity.aliases)):
            text = statement.words if statement.kind == "did" else f"{entity.name}: {text}"
        return text.encode()[:SENTENCE_BYTES].decode(errors="ignore")

    @property
    def account(self) -> str:
        """As many of the sentences as make one short passage, in their order in the text."""
        kept: list[Statement] = []
        for statement in self.statements:
            if (
                not kept
                or len("".join(map(self.told, [*kept, statement])).encode()) < ACCOUNT_BYTES
            ):
                kept.append(statement)
        return " ".join(self.told(each) for each in sorted(kept, key=_place))


def evidence_on(
    participant: StoryEntity, subject: str, language: str, embedder: Embedder
) -> Evidence:
    """Of a long list of statements, only the first count. To ask a question takes no side."""
    by_sentence: dict[Span, Statement] = {}
    for statement in participant.statements[:MOST_CANDIDATES]:
        if not is_question(statement.span.text):
            by_sentence.setdefault(statement.span, statement)
    found = sorted(by_sentence.values(), key=_place)
    first = next((statement for statement in found if statement.kind != "about"), None)
    near = closeness(embedder, [each.span.text for each in found], [subject], language)[:, 0]
    worth = [
        cosine + OWN_BONUS * (statement.kind != "about") + FIRST_BONUS * (statement is first)
        for cosine, statement in zip(near.tolist(), found, strict=True)
    ]
    best = sorted(range(len(found)), key=lambda index: -worth[index])[:MOST_SENTENCES]
    return Evidence(participant.entity, [found[index] for index in best])


def _place(statement: Statement) -> tuple[str, int]:
    return statement.span.document, statement.span.start
