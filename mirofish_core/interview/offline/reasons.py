"""The grounds that an agent has for its opinion, in the documents and in the run."""

import re
from collections.abc import Callable, Sequence

from mirofish_core.interview.finding import SIGNS
from mirofish_core.interview.memories import (
    of_encounter,
    of_own,
    of_profile,
    of_source,
    relevance,
    sources,
)
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.recall import Recall, Shift
from mirofish_core.interview.schema import Recollection
from mirofish_core.world.schema import Argument, Side, side_of

MOST_CONCERNS = 3
OPPOSITE: dict[Side, Side] = {"support": "oppose", "oppose": "support", "neutral": "neutral"}


def give_reasons(reply: Reply, most: int) -> bool:
    """Up to `most` grounds for the agent's present side, the most personal first."""
    recall = reply.recall
    kept_side = side_of(recall.agent.start_opinion) == recall.side
    if recall.side == "neutral":
        return make_own_point(reply) or both_sides(reply) or name_concerns(reply, "concerns")
    documented = grounds_in_sources(recall) if kept_side else []
    from_before: list[Callable[[], bool]] = [
        lambda: make_own_point(reply, only=documented[:1]),
        lambda: reply.cite_first("source_stance", documented[:1]),
        lambda: make_own_point(reply),
        lambda: make_own_point(reply),
        lambda: name_concerns(reply, "concerns"),
    ]
    from_the_run: list[Callable[[], bool]] = [
        lambda: reply.cite_first("persuaded_by", persuasive(recall, recall.side)),
        lambda: reply.cite_first("wrote_it", written_for(recall)),
        lambda: reply.cite_first("endorsed_it", endorsed_for(recall)),
    ]
    given = 0
    for tell in from_before + from_the_run if kept_side else from_the_run + from_before:
        if given < most and tell():
            given += 1
    return given > 0


def make_own_point(reply: Reply, only: Sequence[Recollection] | None = None) -> bool:
    """A point that the documents credit to the agent. Only its exact words go in quotes."""
    for argument in _own_arguments(reply.recall):
        memory = of_source(argument.source) if argument.source else of_profile(argument.text)
        if reply.untold([memory]) and (only is None or memory in only):
            quotations = re.findall(r'["“«「]([^"”»」]+)', memory.text)
            if any(argument.text.rstrip(".。") in quotation for quotation in quotations):
                reply.cite("own_point", memory, argument.text)
            else:
                reply.rest_on(memory)
                reply.sentences.append(argument.text)
            return True
    return False


def grounds_in_sources(recall: Recall) -> list[Recollection]:
    """The sentence that a cast member's stance was read from, then those on the proposition."""
    if not recall.member:
        return []
    known, world = sources(recall), recall.world
    bearing = relevance([memory.text for memory in known], world.proposition, world.language)
    stated = [of_source(span) for span in [recall.member.stance_source] if span]
    return stated + [memory for memory, score in zip(known, bearing, strict=True) if score]


def name_concerns(reply: Reply, key: str) -> bool:
    """What the agent's part of the public cares about, unless that has been told."""
    segment = reply.recall.segment
    if not segment or not segment.concerns:
        return False
    concerns = [concern.rstrip(".。") for concern in segment.concerns[:MOST_CONCERNS]]
    memory = of_profile(f"{segment.name}: {'; '.join(concerns)}")
    return reply.cite_first(key, [memory], concerns=reply.listed(concerns))


def both_sides(reply: Reply) -> bool:
    recall = reply.recall
    met = [*recall.shifts, *recall.endorsed, *recall.seen]
    told = [
        reply.cite_first(key, [of_encounter(m) for m in met if side_of(m.post.stance) == side])
        for key, side in (("case_support", "support"), ("case_oppose", "oppose"))
        if key not in reply.used
    ]
    return any(told)


def pushes(recall: Recall, direction: float) -> list[Shift]:
    """The posts that moved the agent that way, the strongest first."""
    return [shift for shift in recall.shifts if shift.by * direction > 0]


def persuasive(recall: Recall, side: Side) -> list[Recollection]:
    """The posts that argued for that side and moved the agent towards it."""
    shifts = pushes(recall, SIGNS[side])
    return moved_by([shift for shift in shifts if side_of(shift.post.stance) == side])


def cite_shift(reply: Reply, key: str, shifts: list[Shift], **fields: object) -> bool:
    """Cite the first shift not yet told, and own up if the post meant the opposite."""
    for shift in shifts:
        if reply.cite_first(key, moved_by([shift]), **fields):
            if SIGNS[side_of(shift.post.stance)] * shift.by < 0:
                reply.say("backfired")
            return True
    return False


def moved_by(shifts: list[Shift]) -> list[Recollection]:
    return [of_encounter(shift, "moved") for shift in shifts]


def written_for(recall: Recall) -> list[Recollection]:
    return [of_own(post) for post in recall.written if side_of(post.stance) == recall.side]


def endorsed_for(recall: Recall) -> list[Recollection]:
    agreed = (met for met in recall.endorsed if side_of(met.post.stance) == recall.side)
    return [of_encounter(met, "endorsed") for met in agreed]


def _own_arguments(recall: Recall) -> list[Argument]:
    """The most committed first, leaving out any that argue against the agent's present side."""

    def agreement(argument: Argument) -> float:
        return argument.appraisal.stance * recall.opinion if argument.appraisal else 0

    own = [a for a in recall.world.arguments if a.speaker == recall.agent.id]
    fitting = [a for a in own if recall.side == "neutral" or agreement(a) >= 0]
    return sorted(fitting, key=agreement, reverse=True)
