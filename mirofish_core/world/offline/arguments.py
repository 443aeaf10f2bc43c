"""The bank of arguments: the sources' own sentences, where they can stand alone."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from mirofish_core.documents.schema import Span
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.models.embedding import closeness
from mirofish_core.reading.lexicon import Lexicon, lexicon
from mirofish_core.reading.schema import Statement
from mirofish_core.reading.sides.for_or_against import narrated_sides
from mirofish_core.reading.sides.weighing import DOUBTFUL, Side
from mirofish_core.reading.wording import is_question, standing_alone
from mirofish_core.world.material import ActorRecord
from mirofish_core.world.offline.stances import Stances, mirrored
from mirofish_core.world.schema import Argument, CastMember

MOST_ARGUMENTS = 36
FEWEST_NARRATED, FEWEST_ARGUMENTS = 3, 14
MOST_CANDIDATES = 60
REMOVED = -1
SAME_POINT = 0.85  # A cosine.


def collect_arguments(stances: Stances, cast: Sequence[CastMember]) -> list[Argument]:
    """Each speaker's best point comes before anyone's second. Narration makes up the number."""
    material, members = stances.material, {member.entity: member for member in cast}
    speakers = material.actors + material.groups
    each = [_points_of(actor, members.get(actor.entity.id), stances) for actor in speakers]
    points = _distinct([point for point in chain(*zip_longest(*each)) if point], stances)
    points = points[: MOST_ARGUMENTS - FEWEST_NARRATED]
    wanted = max(FEWEST_NARRATED, FEWEST_ARGUMENTS - len(points))
    # A removed member's points go only now, so that their going brings in no other sentence.
    return [point for point in points if point.speaker != REMOVED] + _narrated(
        stances, points, wanted
    )


def as_told(sentence: str, words: Lexicon) -> str:
    """The sentence if anyone could repeat it, which rules out somebody's bare "I" or "we"."""
    unquoted = words.pattern("quotation").sub("", sentence)
    is_personal = words.finds("first_person", unquoted) or not unquoted.strip()
    return "" if is_personal or is_question(sentence) else standing_alone(sentence, words)


def _points_of(
    actor: ActorRecord, member: CastMember | None, stances: Stances
) -> Iterator[Argument]:
    words = lexicon(stances.material.language)
    statements = {statement.span: statement for statement in reversed(actor.own)}
    for span, option, side in stances.sentences(actor.entity.id):
        if actor.entity.kind != "group" and (text := _own_words(statements[span], words)):
            yield _argument(text, span, option, side, stances, member.id if member else REMOVED)
        elif text := _in_third_person(statements[span], words):
            yield _argument(text, span, option, side, stances)


def _own_words(statement: Statement, words: Lexicon) -> str:
    """What the speaker could post as it is. Reported speech with "he" or "its" would not be."""
    text = statement.words
    if statement.kind != "said" or (not statement.quoted and words.finds("third_person", text)):
        return ""
    parts = (text[start:end] for start, end in sentence_bounds(text, words.language))
    whole = (standing_alone(each, words, is_quoted=statement.quoted) for each in (text, *parts))
    return next(filter(None, whole), "")


def _in_third_person(statement: Statement, words: Lexicon) -> str:
    """A deed is told with its doer's name, and without what others do in the same sentence."""
    return as_told(statement.words if statement.kind == "did" else statement.span.text, words)


def _narrated(stances: Stances, points: Sequence[Argument], count: int) -> list[Argument]:
    material, options = stances.material, stances.question.options
    words, language = lexicon(material.language), material.language
    # A sentence that is somebody's would be taken for the writer's own view. It is known by its
    # end, because a speaker's label or a dateline may stand before it.
    owned = [s.span for s in material.statements if s.kind != "about" and stances.is_readable]
    taken = {(s.document, s.end) for s in (*owned, *(p.source for p in points if p.source))}
    spans = dict.fromkeys([*material.leads[:3], *(each.span for each in material.passages())])
    told = ((as_told(s.text, words), s) for s in spans if (s.document, s.end) not in taken)
    found = list(islice(((text, span) for text, span in told if text), MOST_CANDIDATES))
    subject = ", ".join(sorted(option.subject for option in options))
    near = closeness(stances.readers.embedder, [text for text, _ in found], [subject], language)
    chosen = [found[n] for n in sorted(range(len(found)), key=lambda n: -near[n, 0])[:count]]
    sides = [Side() for _ in chosen]
    if len(options) == 1 and stances.is_readable:
        read = narrated_sides([span for _, span in chosen], subject, language, stances.readers)
        sides = [mirrored(side, options[0]) for side in read]
    # Where a sentence names somebody, the models may be giving that person's side and not its own.
    naming = {(each.span.document, each.span.end) for each in material.statements}
    for place, (_, span) in enumerate(chosen):
        if sides[place].odds and (span.document, span.end) in naming:
            sides[place] = Side(math.copysign(DOUBTFUL, sides[place].odds), span)
    return [
        _argument(text, span, "", side, stances)
        for (text, span), side in zip(chosen, sides, strict=True)
        # With no side found, an unknown speaker's opinion would be passed round as a fact.
        if side.odds or span in material.leads or not words.finds("reports", text)
    ]


def _argument(
    text: str, span: Span, option: str, side: Side, stances: Stances, speaker: int | None = None
) -> Argument:
    return Argument(
        text=text,
        speaker=speaker,
        source=span,
        stance=side.guess,
        unsure=side.is_unsure,
        option=option if len(stances.question.options) > 1 else "",
    )


def _distinct(found: Sequence[Argument], stances: Stances) -> list[Argument]:
    """Two speakers may make the same point, but neither makes it twice."""
    texts = [argument.text for argument in found]
    alike = closeness(stances.readers.embedder, texts, texts, stances.material.language)
    kept: list[int] = []
    for n, argument in enumerate(found):
        repeats = (k for k in kept if alike[n, k] > SAME_POINT)
        if not any(argument.speaker in (None, found[k].speaker) for k in repeats):
            kept.append(n)
    return [found[n] for n in kept]
