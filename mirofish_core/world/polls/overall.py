"""A result for the public as a whole, spread over the crowd's groups."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mirofish_core.world.changes import with_segments
from mirofish_core.world.polls.labels import SIDES
from mirofish_core.world.polls.quoted import QuotedPoll
from mirofish_core.world.schema import Segment, World

FITTING_ROUNDS = 200
LEAST_SHARE = 0.01


def opinion_fields(shares: Mapping[str, float]) -> dict[str, Any]:
    """The fields of a segment that hold these shares, which are by side or by option."""
    return dict(shares) if set(shares) == set(SIDES) else {"choices": dict(shares)}


def with_overall(
    segments: Sequence[Segment], shares: Mapping[str, float], **fields: Any
) -> list[Segment]:
    """The groups then add up to `shares`, and each gets `fields`.

    They keep the odds by which they differed (iterative proportional fitting), since a total says
    nothing of who leans which way.
    """
    known = [
        [s.choices.get(k, getattr(s, k) if k in SIDES else 0) for k in shares] for s in segments
    ]
    table = np.maximum([[*row, 1 - sum(row)] for row in known], LEAST_SHARE)
    wanted = np.maximum([*shares.values(), 1 - sum(shares.values())], 0)
    sizes = [segment.share for segment in segments]
    for _ in range(FITTING_ROUNDS):
        table *= wanted / np.maximum(np.average(table, axis=0, weights=sizes), 1e-12)
        table /= table.sum(axis=1, keepdims=True)
    return [
        segment.model_copy(
            update=opinion_fields(dict(zip(shares, row, strict=False)))
            | fields
            | {"scaled_from": segment.own_origin if len(segments) > 1 else None}
        )
        for segment, row in zip(segments, table.round(10).tolist(), strict=True)
    ]


def with_quoted_poll(
    segments: Sequence[Segment], poll: QuotedPoll, proposition: str, *, reverse: bool = False
) -> list[Segment]:
    """`reverse` is for a poll that asked about the opposite of `proposition`."""
    return with_overall(
        segments,
        reversed_sides(poll.shares) if reverse else poll.shares,
        origin="poll",
        margin=poll.margin,
        source=poll.source,
        measured=proposition,
        size_assumed=True,
        reason=poll.source.document,
    )


def from_quoted_poll(world: World, poll: QuotedPoll, *, reverse: bool = False) -> World:
    segments = with_quoted_poll(world.crowd.segments, poll, world.proposition, reverse=reverse)
    return with_segments(world, segments)


def reversed_sides(shares: Mapping[str, float]) -> dict[str, float]:
    if set(shares) != set(SIDES):
        return dict(shares)
    return {"support": shares["oppose"], "oppose": shares["support"]}
