"""What the debate made of an option: who answered it, what still told against it, what followed."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from mirofish_core.analysis.comparison import Reaction
from mirofish_core.simulation.rehearsal import Rehearsal
from mirofish_core.world.schema import Appraisal, Event, World, side_of

OBJECTIONS_KEPT = 5


class EventReply(BaseModel):
    name: str
    backs: bool
    text: str


class Debate(BaseModel):
    """Of one repeat. `developments` holds the numbers, in the world, of those that happened.

    `objections` holds how far each pulled the public down once the option had been posted, by the
    choice that it is against or, for or against, under "".
    """

    replies: list[EventReply] = []
    objections: dict[str, dict[str, float]] = {}
    developments: list[int] = []


def debate_of(rehearsal: Rehearsal, world: World, events: Sequence[Event]) -> Debate:
    """`events` are the option's own."""
    return Debate(
        replies=_replies(rehearsal, world, events),
        objections=_objections(rehearsal, {event.text for event in events}),
        developments=[h.development for h in rehearsal.happenings if h.development is not None],
    )


def reactions_in(debates: Sequence[Debate]) -> list[Reaction]:
    """The most dependable first. Each person is listed on the side that they took more often."""
    quotes = defaultdict[tuple[str, bool], Counter[str]](Counter)
    repeats = Counter[tuple[str, bool]]()
    for debate in debates:
        repeats.update(dict.fromkeys(((reply.name, reply.backs) for reply in debate.replies), 1))
        for reply in debate.replies:
            quotes[reply.name, reply.backs][reply.text] += 1
    reactions: dict[str, Reaction] = {}
    for (name, backs), count in repeats.most_common():
        quote = quotes[name, backs].most_common(1)[0][0]
        reactions.setdefault(name, Reaction(name=name, backs=backs, repeats=count, quote=quote))
    return list(reactions.values())


def objections_in(debates: Sequence[Debate]) -> dict[str, str]:
    pulls = defaultdict[str, defaultdict[str, float]](lambda: defaultdict(float))
    for debate in debates:
        for against, objections in debate.objections.items():
            for text, pull in objections.items():
                pulls[against][text] += pull
    return {against: max(each, key=each.__getitem__) for against, each in pulls.items()}


def development_shares(debates: Sequence[Debate], world: World) -> dict[str, float]:
    return {
        development.text: sum(number in debate.developments for debate in debates) / len(debates)
        for number, development in enumerate(world.developments)
    }


def _replies(rehearsal: Rehearsal, world: World, events: Sequence[Event]) -> list[EventReply]:
    by_text = {event.text: event for event in events}
    posted = {h.key: by_text[h.text] for h in rehearsal.happenings if h.text in by_text}
    names = {member.id: member.name for member in world.cast}
    return [
        EventReply(name=names[act.agent], backs=backs, text=act.text)
        for act in rehearsal.speech.acts
        if act.target in posted and act.agent in names and act.text
        if (backs := _agrees(act.appraisal, posted[act.target].appraisal)) is not None
    ]


def _agrees(reply: Appraisal | None, post: Appraisal | None) -> bool | None:
    """None if either takes no side. Between two choices, praising one is opposing the other."""
    if not (reply and post) or "neutral" in (side_of(reply.stance), side_of(post.stance)):
        return None
    return (reply.stance * post.stance > 0) == (reply.option == post.option)


def _objections(rehearsal: Rehearsal, own_texts: set[str]) -> dict[str, dict[str, float]]:
    before = {point.text: point.shift for point in rehearsal.earlier_points}
    pulls = [
        (before.get(point.text, 0) - point.shift, point)
        for point in rehearsal.points
        if point.argument is not None and point.text not in own_texts
        if side_of(point.stance) == "oppose"
    ]
    found = defaultdict[str, dict[str, float]](dict)
    for pull, point in sorted(pulls, key=lambda pair: -pair[0]):
        if pull > 0 and len(found[point.option]) < OBJECTIONS_KEPT:
            found[point.option][point.text] = round(pull, 6)
    return dict(found)
