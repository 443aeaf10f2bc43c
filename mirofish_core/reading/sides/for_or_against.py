"""Who is for one thing and who against it, and the side of each thing that they say."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from mirofish_core.documents.schema import Span
from mirofish_core.reading.schema import Statement
from mirofish_core.reading.sides.asking import MIDDLING, OUTRIGHT, ClaimOdds, Readers, ask
from mirofish_core.reading.sides.evidence import Evidence, StoryEntity, evidence_on
from mirofish_core.reading.sides.weighing import (
    ALOOF,
    DIRECTION,
    DOUBTFUL,
    ENGAGED,
    ENGAGEMENT,
    SURE,
    Side,
    SideIndicators,
    weighed,
)

MOST_READ_CLOSELY = 14
FEW = 2  # Added to the count of the others, so that a mean over few of them says less.
OWN_WORDS = ("read", "account", "sentences")
SENTENCE_WEIGHT = 0.8
PLAIN_SIGN = 0.5
NARRATORS = {"en": "The writer", "es": "El autor", "zh": "作者"}

_QUOTES = re.compile('["“«「]')


@dataclass(frozen=True)
class Position:
    """An actor's side, and that of each of its own sentences that was read."""

    side: Side = field(default_factory=Side)
    sentences: dict[Span, Side] = field(default_factory=dict)


@dataclass(frozen=True)
class _Answered:
    participant: StoryEntity
    evidence: Evidence
    account: ClaimOdds
    sentences: list[ClaimOdds]


def positions_on(
    subject: str,
    participants: Sequence[StoryEntity],
    language: str,
    readers: Readers,
) -> dict[str, Position]:
    """By entity id. Each is read alone, and then in the light of those it appears with."""
    answered = _answered(subject, participants, language, readers)
    signs = {name: _own_signs(each) for name, each in answered.items()}
    alone = {name: math.tanh(weighed(each, DIRECTION) / 2) for name, each in signs.items()}
    owned = {span for participant in participants for span in participant.acts_in}
    positions = {}
    for name, each in answered.items():
        colleagues = [alone[other] for other in each.participant.colleagues if other in alone]
        foes = [alone[other] for other in _counterparts(name, answered)]
        ties = {
            "colleagues": fmean(sorted(colleagues) or [0]),
            "counterparts" if each.participant.acts_in else "acted_on_by": fmean(foes or [0]),
            "everyone_else": (sum(alone.values()) - alone[name]) / (len(alone) + FEW),
        }
        side = _side(each, signs[name] | ties, owned)
        positions[name] = Position(side, _sentence_sides(each, side))
    return positions


def narrated_sides(
    sentences: Sequence[Span], subject: str, language: str, readers: Readers
) -> list[Side]:
    """Narration is mostly bare fact, so it gets a side only where both models find one outright."""
    who = NARRATORS[language]
    answers = ask(readers.quick, [(who, span.text) for span in sentences], subject, language)
    quick = {s: a for s, a in zip(sentences, answers, strict=True) if a.strength > OUTRIGHT}
    told = [(NARRATORS["en"], span.text) for span in quick]
    checked = ask(readers.close, told, subject, language, asked_in="en")
    sides = {
        span: Side(2 * SURE * close.lean, span)
        for span, close in zip(quick, checked, strict=True)
        if close.strength > OUTRIGHT and close.lean * quick[span].lean > 0
    }
    return [sides.get(span, Side()) for span in sentences]


def _answered(
    subject: str, participants: Sequence[StoryEntity], language: str, readers: Readers
) -> dict[str, _Answered]:
    """Groups and minor actors are left to the quick model, to bound the time that this takes."""
    found = [(p, evidence_on(p, subject, language, readers.embedder)) for p in participants]
    found = [(participant, evidence) for participant, evidence in found if evidence.statements]
    told = [(e.entity.name, e.told(statement)) for _, e in found for statement in e.statements]
    quick = iter(ask(readers.quick, told, subject, language))
    main = [e for _, e in found if e.entity.kind != "group"][:MOST_READ_CLOSELY]
    accounts = [(evidence.entity.name, evidence.account) for evidence in main]
    closely = ask(readers.close, accounts, subject, language, asked_in="en")
    close = {evidence.entity.id: answer for evidence, answer in zip(main, closely, strict=True)}
    answered = {}
    for participant, evidence in found:
        name, sentences = participant.entity.id, [next(quick) for _ in evidence.statements]
        answered[name] = _Answered(participant, evidence, close.get(name, sentences[0]), sentences)
    return answered


def _own_signs(each: _Answered) -> SideIndicators:
    """A sentence counts for more the more it has to do with a side."""
    participant = each.participant
    weights = [1 + _clarity(answer.strength) for answer in each.sentences]
    leans = {
        "account": each.account.lean,
        "sentences": fmean([answer.lean for answer in each.sentences], weights),
    }
    # A sentence that tells of a disliked deed reads as its doer's dislike. So only their own plain
    # words count against the stake that the question gives them.
    if not (participant.speaks and each.account.strength > OUTRIGHT):
        leans = {name: lean * (lean * participant.stake >= 0) for name, lean in leans.items()}
    return leans | {
        "read": 1,
        "stake": participant.stake,
        "makes_the_news": participant.makes_the_news,
    }


def _clarity(strength: float) -> float:
    """From -1 for a text that has nothing to do with a side, to 1 for one that states it."""
    return math.tanh((strength - MIDDLING) / 3)


def _counterparts(name: str, answered: Mapping[str, _Answered]) -> list[str]:
    """Those that it speaks of or acts on, or that do so to it. In a dispute, these are its foes."""
    own = answered[name].participant
    return [
        other
        for other, each in answered.items()
        if other != name and other not in own.colleagues and each.participant.entity.kind != "group"
        if own.acts_in & each.participant.named_in or own.named_in & each.participant.acts_in
    ]


def _side(each: _Answered, signs: SideIndicators, owned: set[Span]) -> Side:
    """`owned` has the sentences in which anyone says or does something."""
    participant, odds = each.participant, weighed(signs, DIRECTION)
    # What somebody says or does counts for more than their place in the story. Where the two are
    # at odds, words that spell out a side stand, and other words leave the side in doubt.
    said = weighed({name: signs[name] for name in OWN_WORDS}, DIRECTION)
    is_outright = each.account.strength > OUTRIGHT and abs(said) >= SURE
    if participant.acts_in and is_outright:
        odds = max(said, odds, key=lambda each: each * said)
    elif participant.speaks and said * odds < 0 and abs(said) >= SURE:
        odds = _in_doubt(odds)
    # People also speak of their allies, so whom they speak of can cast doubt but settle nothing.
    firm = odds - DIRECTION["counterparts"] * signs.get("counterparts", 0)
    if not is_outright and firm * math.copysign(1, odds) < SURE:
        odds = _in_doubt(odds)
    strength = (each.account.strength + max(answer.strength for answer in each.sentences)) / 2
    signs = signs | {
        "strength": _clarity(strength),
        "speaks": participant.speaks,
        "acts": bool(participant.acts_in),
        "is_only_an_object": not participant.acts_in and participant.named_in <= owned,
        "is_person": participant.entity.kind == "person",
        "has_part": max(abs(signs[name]) for name in ("stake", "makes_the_news", "colleagues")),
    }
    # The quick model leans on any text. Where the words hardly bear on the subject, its lean
    # needs the close model or the actor's part in the story to bear it out.
    borne_out = max(each.account.lean * math.copysign(1, odds), signs["has_part"])
    if strength < MIDDLING and borne_out < PLAIN_SIGN:
        odds = _in_doubt(odds)
    engagement = weighed(signs, ENGAGEMENT)
    if engagement < ALOOF and not participant.stake:
        return Side(signs=signs)
    if engagement < ENGAGED and not participant.stake:
        odds = _in_doubt(odds)
    return Side(odds, _source(each, odds), signs)


def _in_doubt(odds: float) -> float:
    return math.copysign(min(abs(odds), DOUBTFUL), odds)


def _source(each: _Answered, odds: float) -> Span:
    """The sentence that best shows that side, and one of its own if any does."""

    def shows(pair: tuple[Statement, ClaimOdds]) -> tuple[bool, float]:
        statement, answer = pair
        agreement = answer.lean * math.copysign(1, odds)
        return agreement > 0 and statement.kind != "about", agreement

    return max(zip(each.evidence.statements, each.sentences, strict=True), key=shows)[0].span


def _sentence_sides(each: _Answered, side: Side) -> dict[Span, Side]:
    """A sentence is on its speaker's side, and surer or less sure as it reads that way itself.

    A deed may be a bare fact, so it has no side unless it shows one or holds a quotation, and
    only a faint one unless it shows that outright.
    """
    sides = {}
    for statement, answer in zip(each.evidence.statements, each.sentences, strict=True):
        span, agrees = statement.span, answer.lean * side.odds > 0
        if statement.kind == "about":
            continue
        is_deed = statement.kind != "said" and not _QUOTES.search(span.text)
        odds = side.odds + SENTENCE_WEIGHT * answer.lean * (answer.strength > MIDDLING)
        if is_deed and answer.strength <= OUTRIGHT:
            odds = math.copysign(min(abs(odds), SURE), odds)
        sides[span] = Side(0 if (is_deed and not agrees) or not side.odds else odds, span)
    return sides
