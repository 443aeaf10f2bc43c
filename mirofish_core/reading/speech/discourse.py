"""Reading a document in order, to credit each clause to its actors."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from mirofish_core.reading.passages import Actor, Mention, Passage
from mirofish_core.reading.speech.clauses import Clause, clauses_of
from mirofish_core.reading.speech.referents import Referents
from mirofish_core.reading.speech.titles import outermost
from mirofish_core.reading.speech.turns import speakers_of
from mirofish_core.reading.wording import as_sentence

EXCHANGES_IN_A_DIALOGUE = 5


@dataclass(frozen=True)
class Credit:
    """A clause, and the actors that its subjects turned out to be."""

    passage: Passage
    clause: Clause
    actors: list[Actor]

    @property
    def kind(self) -> Literal["said", "did", "about"]:
        return "said" if self.clause.said else "did" if self.clause.active else "about"

    @property
    def is_past_deed(self) -> bool:
        """The tense tells a line of notes, which has no full stop, from a heading."""
        passage, clause = self.passage, self.clause
        return clause.active and bool(passage.lexicon.after("past_deed", passage.text, clause.verb))

    def words(self) -> str:
        """What was said or, with names in place of pronouns and titles, what was done."""
        clause, text, words = self.clause, self.passage.text, self.passage.lexicon
        if clause.said:
            return clause.said
        opening = words.pattern("discourse_opening").sub(
            "", text[clause.start : clause.subjects[0].left]
        )
        names = [self._name(subject, bool(opening)) for subject in clause.subjects]
        subject = words.wording["and"].join(filter(None, [", ".join(names[:-1]), names[-1]]))
        rest = words.pattern("trails_off").sub("", text[clause.verb : clause.end])
        return as_sentence(opening + subject + rest, self.passage.lexicon)

    def _name(self, subject: Mention, inside: bool) -> str:
        text, actor = self.passage.text, subject.actor
        if actor is None or subject.label == "group":
            return text[subject.left : subject.right].rstrip(", ")
        if actor.kind == "group" and inside:
            return next(iter(actor.names), actor.name)
        return actor.article + actor.name


def credits_of(passages: Sequence[Passage]) -> list[Credit]:
    """For the passages of one document. Pronouns get their actors on the way."""
    named = (m.actor for passage in passages for m in passage.mentions if m.actor)
    names_nobody = all(actor.kind == "group" for actor in named)
    referents, dialogue = Referents(names_nobody), _is_dialogue(passages)
    if names_nobody:
        referents.author = _unnamed_author(passages)
    credits: list[Credit] = []
    last: Credit | None = None
    speakers = speakers_of(passages)
    for passage in passages:
        if passage in speakers or passage.is_label:
            credits += _spoken_by(passage, speakers.get(passage))
            continue
        clauses = clauses_of(passage)
        subjects = [subject for clause in clauses for subject in clause.subjects]
        referents.read(passage, subjects, last.actors if last else [])
        going_on = last.actors[:1] if last and _keeps_the_floor(last, passage, dialogue) else []
        found = [
            Credit(passage, each, _actors(each) if each.subjects else going_on) for each in clauses
        ]
        if referents.author and not any(c.actors for c in found) and _is_in_first_person(passage):
            found = _spoken_by(passage, referents.author)
        last = found[-1] if found else None if dialogue else _about_one_person(passage)
        credits += [credit for credit in found if credit.actors and credit.words()]
    return credits


def _actors(clause: Clause) -> list[Actor]:
    return list(dict.fromkeys(subject.actor for subject in clause.subjects if subject.actor))


def _about_one_person(passage: Passage) -> Credit | None:
    """A sentence that names one person brings them in, to speak the quotation after it."""
    people = {m.actor for m in outermost(passage) if m.actor and m.label == "person"}
    return (
        Credit(passage, Clause([], 0, 0, 0, active=False), [*people]) if len(people) == 1 else None
    )


def _unnamed_author(passages: Sequence[Passage]) -> Actor | None:
    """Whoever says "we" in an announcement that names nobody."""
    for passage in passages:
        words = passage.lexicon
        if we := words.after("announces", passage.shape(), 0):
            author = Actor("organization", words.language, name=words.wording["author"])
            passage.mentions.insert(0, Mention(*we.span(), we[0], "author", actor=author))
            return author
    return None


def _spoken_by(passage: Passage, speaker: Actor | None) -> list[Credit]:
    """The whole passage as the speaker's own words."""
    said = as_sentence(passage.text, passage.lexicon)
    clause = Clause([], 0, 0, len(passage.text), said=said, quoted=True)
    return [Credit(passage, clause, [speaker])] if speaker and said else []


def _is_in_first_person(passage: Passage) -> bool:
    return passage.is_sentence and passage.lexicon.finds("first_person", passage.shape())


def _is_dialogue(passages: Sequence[Passage]) -> bool:
    """As in fiction, where one quotation answers another with no speaker named."""
    bare = [p.paragraph for p in passages if p.lexicon.pattern("bare_quote").fullmatch(p.shape())]
    return sum(second == first + 1 for first, second in pairwise(bare)) >= EXCHANGES_IN_A_DIALOGUE


def _keeps_the_floor(last: Credit, passage: Passage, dialogue: bool) -> bool:
    """Whether words with no speaker go on from the last. In dialogue, a new line is a new voice."""
    before = last.passage
    if before.paragraph == passage.paragraph:
        return last.clause.active or (not dialogue and any(a.kind == "person" for a in last.actors))
    introduced = before.text.endswith((":", "："))
    left_open = before.text[-1] in ".!?" and before.is_quoted(len(before.text) - 1)
    reported = bool(last.clause.said) and not dialogue
    return before.paragraph + 1 == passage.paragraph and (introduced or left_open or reported)
