"""Keeping every message of a world appraised, and all of them by the same judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean
from typing import Literal, Protocol

from mirofish_core.models.together import together
from mirofish_core.workspace.files import digest
from mirofish_core.world.leaks import leaked_by
from mirofish_core.world.schema import (
    Appraisal,
    Argument,
    CastMember,
    Crowd,
    Development,
    Event,
    EventKind,
    World,
    side_of,
)

ANALYST = "analyst"
MOST_EARLIER = 4
ORDINARY_EMOTION, ORDINARY_INTEREST = 0.3, 0.5

Appraisable = Argument | Event | Development
MessageKind = EventKind | Literal["argument", "news", "turn"]


@dataclass(frozen=True)
class Message:
    """A text to judge, with what its readers know about it.

    An "argument" is one of the world's own points, "news" is the story as it breaks, and a "turn"
    is what an agent says during a run or in a room. `side` is the speaker's own stance, and in a
    choice `backs` is the option that the speaker favours. `stance` and `option` are the text's own
    side, where that is settled already. `answers` is the post that it replies to, `replaces` the
    announcement that it rewords, and `earlier` the (speaker, text) of the events before it.
    A fact of a private document has all of that document's facts as its `context`.
    A `private` message holds private material, so it never shares a request with a public one.
    """

    text: str
    speaker: str = ""
    side: float = 0.0
    kind: MessageKind = "post"
    answers: str = ""
    backs: str = ""
    stance: float | None = None
    option: str = ""
    replaces: str = ""
    earlier: tuple[tuple[str, str], ...] = ()
    context: str = ""
    private: bool = False


class Appraiser(Protocol):
    @property
    def name(self) -> str:
        """What its appraisals give as their `judge`."""

    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        """One appraisal for each message, for every segment of `world`. Thread-safe."""

    def error(self, score: Appraisal) -> float:
        """The standard deviation of its error in the shifts of this appraisal."""


class AudienceJudge(Appraiser, Protocol):
    def starting_opinion(self, world: World) -> Crowd:
        """The crowd with the judge's starting opinion for each segment that has no better one."""


def appraised(world: World, appraiser: Appraiser) -> World:
    """A copy in which every message has an appraisal that fits the world as it is."""
    return appraised_together([world], appraiser)[0]


def appraised_together(worlds: Sequence[World], appraiser: Appraiser) -> list[World]:
    """Like `appraised`, for variants of one world, whose messages are judged side by side."""
    worlds = [world.model_copy(deep=True) for world in worlds]
    alike: dict[str, list[tuple[World, Appraisable]]] = {}
    for world in worlds:
        for item in unappraised(world, appraiser.name):
            if isinstance(item, Argument) and item.unsure:
                _keep(world, item, rated(world, 0).model_copy(update={"judge": appraiser.name}))
            else:
                alike.setdefault(digest(_audience(world), world.story.text), []).append(
                    (world, item)
                )
    together(*(partial(_appraise, stale, appraiser) for stale in alike.values()))
    for world in worlds:
        for item in appraisables(world):
            if item.appraisal:
                _bring_up_to_date(item.appraisal, len(world.crowd.segments), appraiser)
    return worlds


def unappraised(world: World, judge: str = "") -> list[Appraisable]:
    """With a `judge`'s name, the scores of any other judge but the analyst count as stale."""
    return [item for item in appraisables(world) if not _is_fresh(world, item, judge)]


def rated(
    world: World, shift: float, *, stance: float | None = None, option: str = "", reason: str = ""
) -> Appraisal:
    """The analyst's own rating of a message, which no judge replaces. 0 is an empty statement."""
    count = len(world.crowd.segments)
    return Appraisal(
        stance=0.7 * ((shift > 0) - (shift < 0)) if stance is None else stance,
        option=option,
        emotion=ORDINARY_EMOTION,
        shifts=[shift] * count,
        interest=[ORDINARY_INTEREST] * count,
        judge=ANALYST,
        reason=reason,
    )


def message_of(world: World, item: Appraisable) -> Message:
    if isinstance(item, Event):
        return _event_message(world, item)
    if isinstance(item, Development):
        return _signed(world, item.actor, Message(item.text, kind="development"))
    message = Message(item.text, kind="argument", stance=item.stance, option=item.option)
    for secret in world.secrets:
        if any(item is fact for fact in secret.facts):
            context = " ".join(fact.text for fact in secret.facts)
            return replace(message, kind="leak", context=context, private=True)
    return _signed(world, item.speaker, message)


def _event_message(world: World, event: Event) -> Message:
    place = next((n for n, each in enumerate(world.events) if each is event), len(world.events))
    # An event with a trigger may never happen, so no other is judged as coming after it.
    before = [
        each
        for n, each in sorted(enumerate(world.events), key=lambda pair: pair[1].hour)
        if (each.hour, n) < (event.hour, place) and not (each.trigger or is_news(each))
    ][-MOST_EARLIER:]
    message = Message(
        _made_public(world, event),
        kind="news" if is_news(event) else event.kind,
        option=event.option,
        replaces=event.replaces,
        earlier=tuple((each.agent, _made_public(world, each)) for each in before),
        private=any(each.kind == "leak" for each in [*before, event]),
    )
    return _signed(world, event.agent, message)


def is_news(event: Event) -> bool:
    """Whether it is the story itself breaking, and not something said about the story."""
    return event.kind == "post" and not (event.hour or event.agent or event.trigger)


def as_posted(world: World, event: Event) -> Appraisal | None:
    """A disclosure stands on its speaker's side, so that to seize on it is not to back them."""
    score = event.appraisal
    if not (score and event.agent.strip() and event.kind == "leak"):
        return score
    speaker = _signed(world, event.agent, Message(event.text))
    is_own = side_of(speaker.side) != "neutral" and speaker.backs == score.option * world.is_choice
    return score.model_copy(update={"stance": speaker.side}) if is_own else score


def discredited_by(world: World, event: Event) -> list[CastMember]:
    """A rival's mere say-so discredits nobody."""
    if event.appraisal is None or (event.kind == "post" and event.agent.strip()):
        return []
    named = {name.casefold() for name in event.appraisal.discredits}
    return [member for member in world.cast if member.name.casefold() in named]


def _made_public(world: World, event: Event) -> str:
    secret = leaked_by(world, event.document, event.text) if event.kind == "leak" else None
    facts = [fact.text for fact in secret.facts] if secret else []
    return " ".join([event.text, *(fact for fact in facts if fact not in event.text)])


def _signed(world: World, who: str | int | None, message: Message) -> Message:
    if who is None or who == "":
        return message
    member = world.member(who)
    if not world.is_choice:
        return replace(message, speaker=member.name, side=member.stance)
    side, backs = max(zip(world.views(member), world.options, strict=True))
    if side_of(side) != "support":
        return replace(message, speaker=member.name)
    return replace(message, speaker=member.name, side=side, backs=backs)


def appraisables(world: World) -> list[Appraisable]:
    facts = [fact for secret in world.secrets for fact in secret.facts]
    return [*world.arguments, *world.events, *world.developments, *facts]


def _appraise(stale: Sequence[tuple[World, Appraisable]], appraiser: Appraiser) -> None:
    messages = [message_of(world, item) for world, item in stale]
    distinct = list(dict.fromkeys(messages))
    scores = dict(zip(distinct, appraiser.appraise(stale[0][0], distinct), strict=True))
    for (world, item), message in zip(stale, messages, strict=True):
        _keep(world, item, scores[message])


def _keep(world: World, item: Appraisable, score: Appraisal) -> None:
    score = score.model_copy(update={"basis": _basis(world, item)}, deep=True)
    if isinstance(item, Argument) and not item.unsure:
        score.stance = score.stance if item.stance is None else item.stance
        score.option = item.option or score.option
        before = side_of(item.appraisal.stance) if item.appraisal else "neutral"
        if before not in ("neutral", side_of(score.stance)):
            item.lines = {}  # They were worded for the other side.
    item.appraisal = score


def _bring_up_to_date(score: Appraisal, segments: int, appraiser: Appraiser) -> None:
    """A backtest changes a judge's error, and the analyst's rating outlives a change of groups."""
    if score.judge == appraiser.name and score.error:
        score.error = appraiser.error(score)
    if len(score.shifts) != segments or len(score.interest) != segments:
        score.shifts = [fmean(score.shifts or [0])] * segments
        score.interest = [fmean(score.interest or [ORDINARY_INTEREST])] * segments


def _is_fresh(world: World, item: Appraisable, judge: str) -> bool:
    score = item.appraisal
    if score is None:
        return False
    fits = len(score.shifts) == len(score.interest) == len(world.crowd.segments)
    if score.basis:
        return fits and score.basis == _basis(world, item) and judge in ("", score.judge)
    if isinstance(item, Argument) and item.unsure:
        return fits and not (score.stance or any(score.shifts))
    return fits or score.judge == ANALYST


def _audience(world: World) -> object:
    """Shares and starting opinions are left out, so that trying others needs no model."""
    groups = [(segment.name, segment.concerns) for segment in world.crowd.segments]
    return sorted(world.options), groups


def _basis(world: World, item: Appraisable) -> str:
    message = message_of(world, item)
    unsure = isinstance(item, Argument) and item.unsure
    return digest(_audience(world), replace(message, side=0), side_of(message.side), unsure)
