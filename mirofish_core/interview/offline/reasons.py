"""The grounds that an agent has for its opinion, in the documents and in the run."""

from collections.abc import Callable, Iterable

from mirofish_core.agents.knowledge import own_arguments, own_sources
from mirofish_core.agents.memory import Recollection
from mirofish_core.agents.speech import is_quotation
from mirofish_core.agents.standpoint import SIGNS, side_taken
from mirofish_core.interview.memories import of_encounter, of_own, of_profile, of_source
from mirofish_core.interview.offline.draft import AnswerDraft
from mirofish_core.interview.recall import Encounter, Recall, Shift
from mirofish_core.world.schema import side_of

MOST_CONCERNS = 3


def give_reasons(draft: AnswerDraft, most: int) -> bool:
    """Up to `most` grounds for the agent's present side, the most personal first."""
    recall = draft.recall
    if recall.standpoint.side == "neutral":
        return both_sides(draft) or name_concerns(draft, "concerns")
    from_before: list[Callable[[], bool]] = [
        lambda: make_own_point(draft),
        lambda: make_own_point(draft),
        lambda: not recall.has_changed_side and draft.cite_first("source_stance", stated(recall)),
        lambda: name_concerns(draft, "concerns"),
    ]
    from_the_run: list[Callable[[], bool]] = [
        lambda: draft.cite_first("persuaded_by", persuasive(recall, 1)),
        lambda: draft.cite_first("wrote_it", written_for(recall)),
        lambda: draft.cite_first("endorsed_it", endorsed_for(recall)),
    ]
    given = 0
    for tell in (
        from_the_run + from_before if recall.has_changed_side else from_before + from_the_run
    ):
        if given < most and tell():
            given += 1
    return given > 0


def make_own_point(draft: AnswerDraft, *, as_a_reason: bool = True) -> bool:
    """A point that the documents credit to the agent. Only its exact words go in quotes.

    As a reason it must be on the agent's side, which a point of unsure side never is.
    """
    for argument in own_arguments(draft.recall.persona):
        memory = of_source(argument.source) if argument.source else of_profile(argument.text)
        fits = not as_a_reason or draft.recall.standpoint.agreement(*side_taken(argument)) > 0
        if fits and argument.origin != "raised" and draft.untold([memory]):
            if is_quotation(argument):
                draft.cite("own_point", memory, argument.text)
            else:
                draft.rest_on(memory)
                draft.sentences.append(argument.text)
            return True
    return False


def stated(recall: Recall) -> list[Recollection]:
    """The sentence that a cast member's stance was read from, if that reading is sure."""
    member = recall.persona.member
    sure = member.stance_source if member and member.stance_origin == "read" else None
    return [of_source(span) for span in own_sources(recall.persona) if span == sure]


def name_concerns(draft: AnswerDraft, key: str) -> bool:
    """What the agent's part of the public cares about, its own stake first."""
    segment, life = draft.recall.persona.segment, draft.recall.persona.life
    if not (segment and life and segment.concerns):
        return False
    concerns = [life.stake, *(concern.rstrip(".。") for concern in segment.concerns)]
    concerns = list(dict.fromkeys(concerns))[:MOST_CONCERNS]
    memory = of_profile(f"{segment.name}: {'; '.join(concerns)}")
    return draft.cite_first(key, [memory], concerns=draft.listed(concerns))


def both_sides(draft: AnswerDraft) -> bool:
    """A post from each of the first two sides that the agent has met."""
    recall, cases = draft.recall, dict[str, list[Recollection]]()
    for met in (*recall.shifts, *recall.endorsed, *recall.seen):
        if side_of(met.post.stance) != "neutral":
            leaning = draft.leaning(met.post.stance, met.post.option)
            cases.setdefault(leaning, []).append(of_encounter(met))
    told = [draft.cite_first("case", posts, leaning=side) for side, posts in [*cases.items()][:2]]
    return any(told)


def arguing(recall: Recall, met: Iterable[Encounter], agreement: int) -> list[Encounter]:
    """The posts that argue for the agent's side (1) or against it (-1)."""
    return [one for one in met if recall.agreement(one.post) == agreement]


def persuasive(recall: Recall, agreement: int) -> list[Recollection]:
    """The posts that argued for its side (1) or against it (-1), and moved it as they meant to."""
    as_meant = [shift for shift in recall.shifts if shift.post.stance * shift.by > 0]
    return [of_encounter(shift, "moved") for shift in arguing(recall, as_meant, agreement)]


def cite_shift(draft: AnswerDraft, key: str, shifts: list[Shift]) -> bool:
    """Cite the first shift not yet told, and own up if the post meant the opposite."""
    for shift in shifts:
        direction = draft.direction(shift.by, shift.option)
        if draft.cite_first(key, [of_encounter(shift, "moved")], direction=direction):
            if SIGNS[side_of(shift.post.stance)] * shift.by < 0:
                draft.say("backfired")
            return True
    return False


def written_for(recall: Recall) -> list[Recollection]:
    return [of_own(post) for post in recall.written if recall.agreement(post) > 0]


def endorsed_for(recall: Recall) -> list[Recollection]:
    return [of_encounter(met, "endorsed") for met in arguing(recall, recall.endorsed, 1)]
