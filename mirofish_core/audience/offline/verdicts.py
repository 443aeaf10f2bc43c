"""What a message's kind and side come to, in points and in words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from mirofish_core.question.matching import whole_words
from mirofish_core.world.appraisal import Message
from mirofish_core.world.schema import World, side_of

# Points for the speaker's side. These are assumed: amends are given the measured effect of a
# coherent argument, and an offence somewhat more the other way.
STATEMENT_KINDS = {
    "responsibility": (7, "It takes responsibility."),
    "remedy": (7, "It offers a specific remedy. Whether that is enough cannot be judged offline."),
    "empty": (-1, "Something has gone wrong, and it neither owns up nor offers a remedy."),
    "nonsense": (-2, "It makes no sense."),
    "blames": (-8, "It blames or insults the people affected."),
    "contradicts": (-8, "It denies a failure that the sources report."),
}
# Experiments on "stealing thunder" find that bad news costs less from one's own mouth.
KINDS = STATEMENT_KINDS | {
    "exposed": (-10, "It brings to light a failing that was kept quiet."),
    "disclosed": (-6, "It admits a failing, which costs less than being found out."),
    "owned": (-3, "It admits a failing, and takes responsibility or offers a remedy."),
    "damaging": (-5, "It reveals a failing."),
}
UNJUDGED = {
    "news": "Offline, the news itself moves nobody: an amount or a wording of it cannot be judged.",
    "denies": "It denies something. Offline, whether people would believe it cannot be judged.",
    "concedes": "It may be a concession or a change of sides, which offline cannot tell apart.",
    "known": "Its facts are public already.",
    "detail": "It is a detail of a damaging document, and takes no side of its own.",
    "": "No side could be read in it.",
}
CLEAR_STANCE = 0.8
FIRM = 0.7  # The offline reader gives a stance this large at odds of about nine to one.
# A sentence whose side is read more faintly is mostly a deed or a bare fact, which makes no case.
FORCE_OF_A_FAINT_POINT = 1 / 3


@dataclass(frozen=True)
class OfflineVerdict:
    kind: str
    stance: float
    shift: float
    reason: str


def unjudged(kind: str) -> OfflineVerdict:
    return OfflineVerdict(kind, 0, 0, UNJUDGED.get(kind, UNJUDGED[""]))


def of_statement(
    message: Message,
    kind: str,
    as_argument: OfflineVerdict | None,
    answerable: int,
    *,
    in_crisis: bool,
    on_a_rival: bool,
) -> OfflineVerdict:
    """A statement of no `kind` is an argument, unless it defends the accused in a crisis.

    A speaker of no known side may be the accused, and is taken to be unless they criticise.
    In a choice, a speaker's side is against any rival of the option that they back.
    """
    side = sign_of(message.side) or answerable
    is_accused = in_crisis and side == answerable
    if as_argument:
        criticises = not sign_of(message.side) and as_argument.shift * answerable < 0
        if is_accused and not criticises:
            return of_kind("empty", side)
        own_way = sign_of(message.side) * (-1 if on_a_rival else 1)
        return unjudged("concedes") if as_argument.shift * own_way < 0 else as_argument
    if kind == "denies":
        return of_kind("contradicts", side) if is_accused else unjudged(kind)
    return of_kind(kind, side)


def of_kind(kind: str, side: int) -> OfflineVerdict:
    """`side` is the one that its speaker would like to help."""
    points, reason = KINDS[kind]
    return OfflineVerdict(kind, CLEAR_STANCE * side, points * side, reason)


def of_argument(leanings: Sequence[float], points: float) -> OfflineVerdict:
    """`leanings` are those of its parts. A part with no side does not weaken the others."""
    leaning = fmean([each for each in leanings if sign_of(each)] or [0])
    if side_of(leaning) == "neutral":
        return unjudged("")
    reason = (
        f"An argument {'for' if leaning > 0 else 'against'}, sized by its length and relevance."
    )
    return OfflineVerdict("argument", CLEAR_STANCE * leaning, points * leaning, reason)


def of_correction(claim: OfflineVerdict) -> OfflineVerdict:
    """It makes little case of its own. The run undoes a rumour in those who read both."""
    reason = "It answers an earlier claim, and takes the other side."
    return OfflineVerdict(
        "correction", -claim.stance, -claim.shift * FORCE_OF_A_FAINT_POINT, reason
    )


def sign_of(stance: float) -> int:
    return {"support": 1, "neutral": 0, "oppose": -1}[side_of(stance)]


def answerable_side(world: World) -> int:
    """The side of whoever has to answer for the story.

    That is the side of a body which the proposition names, as in “a boycott of Acme”, and
    otherwise that of those behind the thing in question.
    """
    if world.is_choice:
        return 1
    for member in world.cast:
        names = filter(None, (member.name, *member.aliases))
        is_named = any(whole_words(name).search(world.proposition) for name in names)
        if is_named and not member.is_person and sign_of(member.stance):
            return sign_of(member.stance)
    return world.question.options[0].sign if world.question and world.question.options else 1


def parts_of(world: World, message: Message) -> list[Message]:
    """What is read for its side: the private facts in a leak, and any other message whole.

    The small models miss the side of a passage of several facts, and read it differently with other
    words around it.
    """
    if message.kind != "leak" or message.stance is not None:
        return [message]
    facts = [f for secret in world.secrets for f in secret.facts if f.text in message.text]
    return [
        replace(message, text=fact.text, stance=0 if fact.unsure else fact.stance) for fact in facts
    ] or [message]


def settled_leaning(message: Message) -> float | None:
    """Its side, where that is known without reading it."""
    if message.stance is not None:
        force = 1 if abs(message.stance) >= FIRM else FORCE_OF_A_FAINT_POINT
        return force * sign_of(message.stance)
    return (sign_of(message.side) or None) if message.kind == "argument" else None
