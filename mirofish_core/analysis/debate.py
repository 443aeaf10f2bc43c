"""What the debate made of an option: who answered it, what still told against it, what followed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from statistics import mode

import numpy as np
from pydantic import BaseModel

from mirofish_core.analysis.comparison import Reaction
from mirofish_core.simulation.rehearsal import Rehearsal
from mirofish_core.simulation.schema import Point
from mirofish_core.simulation.state import kinds
from mirofish_core.simulation.state.board import Board
from mirofish_core.world.appraisal import as_posted
from mirofish_core.world.schema import FIRST_CROWD_ID, Appraisal, Event, World, side_of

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


def debate_of(
    rehearsal: Rehearsal, world: World, events: Sequence[Event], earlier: Sequence[Point]
) -> Debate:
    """`events` are the option's own, and `earlier` the points as they stood before them."""
    return Debate(
        replies=_replies(rehearsal, world, events),
        objections=_objections(rehearsal.points, earlier, {event.text for event in events}),
        developments=[h.development for h in rehearsal.happenings if h.development is not None],
    )


def reactions_in(debates: Sequence[Debate], world: World) -> list[Reaction]:
    """The cast and then the groups, the most dependable first, each on its more usual side."""
    quotes = defaultdict[tuple[str, bool], Counter[str]](Counter)
    repeats = Counter[tuple[str, bool]]()
    for debate in debates:
        repeats.update((reply.name, reply.backs) for reply in debate.replies)
        for reply in debate.replies:
            quotes[reply.name, reply.backs][reply.text] += 1
    reactions: dict[str, Reaction] = {}
    for (name, backs), count in repeats.most_common():
        quote = quotes[name, backs].most_common(1)[0][0]
        reactions.setdefault(name, Reaction(name=name, backs=backs, repeats=count, quote=quote))
    cast = {member.name for member in world.cast}
    return sorted(reactions.values(), key=lambda reaction: reaction.name not in cast)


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
    """One for each person or group that answered, on the side that most of its replies took.

    Beside a statement, agreeing with a leak or a rumour is no backing for the option.
    """
    signed = [event for event in events if event.agent]
    scores = {event.text: as_posted(world, event) for event in signed or events}
    said = defaultdict[str, list[tuple[bool, str, bool]]](list)
    for happening, board in product(rehearsal.happenings, rehearsal.boards):
        score, post = scores.get(happening.text), happening.posts.get(board.platform)
        if score and post:
            for name, backs, line in _answers_to(post, score, board, world):
                said[name].append((backs, board.lines.texts[line], board.lines.is_reaction(line)))
    replies = []
    for name, own in said.items():
        backs = 2 * sum(side for side, _, _ in own) > len(own)
        points = [text for side, text, is_plain in own if side == backs and not is_plain]
        text = mode(points or [text for side, text, _ in own if side == backs])
        replies.append(EventReply(name=name, backs=backs, text=text))
    return replies


def _answers_to(
    post: int, score: Appraisal, board: Board, world: World
) -> Iterator[tuple[str, bool, int]]:
    """Only those that take a side. Between two choices, praising one is opposing the other."""
    posts, lines, every = board.posts, board.lines, slice(board.posts.size)
    for reply in np.flatnonzero((posts.parent[every] == post) & kinds.ANSWERS[posts.kind[every]]):
        author, line = posts.author.item(reply), posts.line.item(reply)
        stance = lines.stance.item(line)
        if "neutral" in (side_of(stance), side_of(score.stance)):
            continue
        same_subject = not world.is_choice or lines.option_of(line) == score.option
        if author < FIRST_CROWD_ID:
            name = world.member(author).name
        else:
            name = world.crowd.segments[board.people.segment[author]].name
        yield name, (stance * score.stance > 0) == same_subject, line


def _objections(
    points: Sequence[Point], earlier: Sequence[Point], own_texts: set[str]
) -> dict[str, dict[str, float]]:
    before = {point.text: point.shift for point in earlier}
    pulls = [
        (before.get(point.text, 0) - point.shift, point)
        for point in points
        if point.argument is not None and point.text not in own_texts
        if side_of(point.stance) == "oppose"
    ]
    found = defaultdict[str, dict[str, float]](dict)
    for pull, point in sorted(pulls, key=lambda pair: -pair[0]):
        if pull > 0 and len(found[point.option]) < OBJECTIONS_KEPT:
            found[point.option][point.text] = round(pull, 6)
    return dict(found)
