"""Which of several options each actor backs or attacks, and which one each sentence is about.

Nothing here is fitted. An option is backed when it stands clear of the others.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mirofish_core.documents.schema import Span
from mirofish_core.documents.words import is_named
from mirofish_core.reading.schema import Statement
from mirofish_core.reading.sides.asking import OUTRIGHT, UNRELATED, ClaimOdds, Readers, ask
from mirofish_core.reading.sides.evidence import Evidence, StoryEntity, evidence_on
from mirofish_core.reading.sides.for_or_against import Position
from mirofish_core.reading.sides.weighing import DOUBTFUL, SURE, Side

MOST_PAIRS_READ_CLOSELY = 72
MOST_POINTS = 5
CLEAR_LEAD = 1.0  # In log-odds, over the next option.
PLAIN = 2.5 * SURE


@dataclass(frozen=True)
class Alternative:
    """`backers` has the ids of the entities behind it, and `names` the ways they are written."""

    subject: str
    backers: frozenset[str]
    names: Sequence[str]


def positions_among(
    options: Mapping[str, Alternative],
    participants: Sequence[StoryEntity],
    language: str,
    readers: Readers,
) -> dict[str, dict[str, Position]]:
    """By option, and then by entity id."""
    everything = ", ".join(sorted(option.subject for option in options.values()))
    found = [evidence_on(each, everything, language, readers.embedder) for each in participants]
    found = [evidence for evidence in found if evidence.statements]
    own = {p.entity.id: [s for s in p.statements if s.kind != "about"] for p in participants}
    told = [(evidence.entity.name, evidence.account) for evidence in found]
    count = MOST_PAIRS_READ_CLOSELY // (2 * len(options))
    answers = {
        name: ask(readers.close, told[:count], option.subject, language, asked_in="en")
        + ask(readers.quick, told[count:], option.subject, language)
        for name, option in options.items()
    }
    positions: dict[str, dict[str, Position]] = {name: {} for name in options}
    for place, evidence in enumerate(found):
        odds = _odds(evidence, options, {name: answers[name][place] for name in options})
        sentences = _sentences(own[evidence.entity.id][:MOST_POINTS], options, odds)
        for name in options:
            source = next(iter(sentences[name]), evidence.statements[0].span)
            side = Side(odds[name], source) if odds[name] else Side()
            positions[name][evidence.entity.id] = Position(side, sentences[name])
    return positions


def _odds(
    evidence: Evidence, options: Mapping[str, Alternative], answers: Mapping[str, ClaimOdds]
) -> dict[str, float]:
    own = [name for name, option in options.items() if evidence.entity.id in option.backers]
    odds = {
        name: -PLAIN if answer.opposes > OUTRIGHT and answer.lean < 0 else 0.0
        for name, answer in answers.items()
    }
    best, second, *_ = sorted(answers, key=lambda name: (-answers[name].supports, name))
    if own:
        rivals = [name for name in options if _speaks_of(evidence, options[name])]
        return odds | dict.fromkeys(rivals, -PLAIN) | dict.fromkeys(own, PLAIN)
    if answers[best].lean > 0 and answers[best].supports > UNRELATED:
        lead = answers[best].supports - answers[second].supports
        odds[best] = PLAIN if lead >= CLEAR_LEAD else DOUBTFUL
    return odds


def _speaks_of(evidence: Evidence, option: Alternative) -> bool:
    own = (each.words for each in evidence.statements if each.kind != "about")
    return any(is_named(name, words) for words in own for name in option.names)


def _sentences(
    own: Sequence[Statement], options: Mapping[str, Alternative], odds: Mapping[str, float]
) -> dict[str, dict[Span, Side]]:
    """A sentence is against an attacked option that it names, or else for the one backed."""
    backed = [name for name in sorted(options) if odds[name] > 0]
    attacked = [name for name in sorted(options) if odds[name] < 0]
    sides: dict[str, dict[Span, Side]] = {name: {} for name in options}
    for each in own:
        named = [n for n in attacked if any(is_named(w, each.words) for w in options[n].names)]
        for name in (named or backed or attacked)[:1]:
            sides[name][each.span] = Side(odds[name], each.span)
    return sides
