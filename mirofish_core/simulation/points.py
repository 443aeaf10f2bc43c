"""What each point made in a run did, summed over its platforms. Nothing said is left out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.persuasion import POINT
from mirofish_core.simulation.schema import AddedArgument, Happening, Point, PointOrigin
from mirofish_core.simulation.state.board import Board
from mirofish_core.world.schema import OUTSIDER, Argument, World


@dataclass(frozen=True)
class OwnWords:
    """A post that makes no argument of the bank. `moved` sums the changes that it caused."""

    text: str
    author: int
    stance: float
    option: str
    moved: float


@dataclass(frozen=True)
class PlatformTotals:
    """`moved` is by argument and segment, with a last column for the cast."""

    moved: NDArray[Any]
    echoes: Ids
    own_words: list[OwnWords]

    @classmethod
    def of(cls, board: Board) -> "PlatformTotals":
        posts, lines = board.posts, board.lines
        ids = posts.moved[: posts.size].nonzero()[0]
        ids = ids[lines.argument[posts.line[ids]] == NOTHING]
        own_words = [
            OwnWords(
                lines.texts[line], author, lines.stance.item(line), lines.option_of(line), moved
            )
            for line, author, moved in zip(
                *(column[ids].tolist() for column in (posts.line, posts.author, posts.moved)),
                strict=True,
            )
        ]
        return cls(lines.moved_by_argument(board.words.known)[:-1], board.echoes[:-1], own_words)


def points_of(
    world: World,
    added: Sequence[AddedArgument],
    happenings: Sequence[Happening],
    totals: Sequence[PlatformTotals],
    segment_of_members: Ids,
) -> list[Point]:
    """Those that were made or moved somebody, the largest pull first."""
    bank = [(a, a.origin) for a in world.arguments] + [(a.argument, a.origin) for a in added]
    segments = world.crowd.segments
    moved, echoes = np.zeros((len(bank), len(segments) + 1)), np.zeros(len(bank), np.int64)
    for platform in totals:
        moved[: len(platform.moved)] += platform.moved[: len(bank)]
        echoes[: len(platform.echoes)] += platform.echoes[: len(bank)]
    people = len(segment_of_members) or max(len(world.cast), 1)
    scale = 1 / (POINT * len(totals))
    members = np.bincount(segment_of_members, minlength=len(segments))
    points = [
        replace(
            _from_the_bank(world, number, *bank[number]),
            count=echoes.item(number),
            shift=float(row.sum()) * scale / people,
            by_segment={
                segment.name: float(total * scale / size)
                for segment, total, size in zip(segments, row, members, strict=False)
                if size
            },
        )
        for number, row in enumerate(moved)
        if row.any() or echoes[number]
    ]
    own_words = (words for platform in totals for words in platform.own_words)
    points += _from_own_words(own_words, happenings, scale / people)
    whole = sum(abs(point.shift) for point in points) or 1
    points = [replace(point, pull=abs(point.shift) / whole) for point in points]
    return sorted(points, key=lambda point: (-point.pull, -point.count))


def _from_the_bank(world: World, number: int, argument: Argument, origin: PointOrigin) -> Point:
    score = None if argument.unsure else argument.appraisal
    stance, option = (score.stance, score.option * world.is_choice) if score else (0, "")
    return Point(argument.text, origin, number, argument.speaker, stance, option, 0, 0, 0, {})


def _from_own_words(
    posts: Iterable[OwnWords], happenings: Sequence[Happening], scale: float
) -> list[Point]:
    events = {happening.text: happening for happening in happenings}
    alike = defaultdict(list)
    for post in posts:
        alike[post.text].append(post)
    points = []
    for text, (first, *others) in alike.items():
        event, author = events.get(text), None if first.author == OUTSIDER else first.author
        origin: PointOrigin = event.kind if event else "raised"
        speaker = event.agent if event else author
        shift = scale * sum(post.moved for post in (first, *others))
        stance = round(first.stance, 4)
        points.append(Point(text, origin, None, speaker, stance, first.option, 0, shift, 0, {}))
    return points


def merged_happenings(platforms: Iterable[Iterable[Happening]]) -> list[Happening]:
    """In order of time. An event that several platforms had at one minute is listed once."""
    merged: dict[tuple[int, int, str], Happening] = {}
    for happenings in platforms:
        for each in happenings:
            known = merged.get(identity := (each.minute, each.key, each.text), each)
            merged[identity] = known.model_copy(update={"posts": known.posts | each.posts})
    return sorted(merged.values(), key=lambda each: each.minute)
