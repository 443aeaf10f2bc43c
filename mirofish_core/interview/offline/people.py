"""Answers about other agents. An agent goes by what is public, never by their private views."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from mirofish_core.agents.knowledge import is_private
from mirofish_core.agents.memory import Recollection
from mirofish_core.agents.persona import member_with_id
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.interview.memories import of_encounter, of_own, of_source, sources
from mirofish_core.interview.offline.draft import AnswerDraft
from mirofish_core.interview.offline.mentions import mentions
from mirofish_core.interview.offline.opinions import state_stance, state_view_of
from mirofish_core.interview.recall import Encounter, Recall
from mirofish_core.simulation.schema import Action
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, World, side_of

MOST_NAMES = 3


class PublicSide(NamedTuple):
    """Where someone has come out, and the posts or the sentence that shows it."""

    stance: float
    option: str
    evidence: list[Recollection]


def person(draft: AnswerDraft) -> None:
    recall, other = draft.recall, draft.subject.person
    assert other is not None
    name, side = draft.name(other), _public_side(recall, other)
    # A view of what someone proposes or has done is a view of them, even with no post read.
    for option in _options_of(recall.world, other):
        state_view_of(draft, option)
    if side:
        _compare_sides(draft, name, side)
    if theirs := _posts_by(recall, other):
        _their_effect(draft, other, theirs)
    elif not draft.cite_first("their_record", side.evidence if side else []):
        draft.say("never_read", name=name)
        _hearsay(draft, other, name)
    if other in recall.aimed_at(Action.MUTE):
        draft.say("muted_them", who=name)
    elif other in recall.followed:
        draft.say("i_follow_them")
    draft.named = other


def why_person(draft: AnswerDraft) -> None:
    other = draft.subject.person
    assert other is not None
    if side := _public_side(draft.recall, other):
        leaning = draft.leaning(side.stance, side.option)
        draft.say("judged_by_words", name=draft.name(other), leaning=leaning)
        draft.cite_first("for_instance_said", side.evidence)
    else:
        draft.say("nothing_to_judge_by", name=draft.name(other))
    draft.named = other


def allies(draft: AnswerDraft) -> None:
    _name_side(draft, 1, "allies")


def opponents(draft: AnswerDraft) -> None:
    _name_side(draft, -1, "opponents")


def blame(draft: AnswerDraft) -> None:
    """An opponent blames whoever is behind the proposition."""
    recall, world = draft.recall, draft.recall.world
    state_stance(draft)
    behind = [m.id for m in world.cast if m.id != recall.agent.id and _options_of(world, m.id)]
    if recall.standpoint.side != "oppose":
        draft.say("blames_nobody")
    elif behind:
        draft.say("blames", names=draft.listed([draft.name(agent) for agent in behind]))
        draft.bring_up(behind[0])
    else:
        opponents(draft)


def trusted(draft: AnswerDraft) -> None:
    recall = draft.recall
    followed = sorted(recall.followed)[: MOST_NAMES + 1]
    if followed:
        draft.say("i_follow", names=draft.listed([draft.name(a) for a in followed]))
    if authors := _by_author(recall.endorsed):
        if not followed:
            draft.say("follows_nobody")
        favourite = max(authors.values(), key=len)
        times = draft.counted("time", len(favourite))
        key = "endorsed_most" if len(favourite) > 1 else "endorsed_once"
        draft.cite(key, of_encounter(favourite[0], "endorsed"), times=times)
    elif followed:
        draft.bring_up(followed[0])
    else:
        draft.say("trusts_nobody")
    if muted := recall.aimed_at(Action.MUTE)[:MOST_NAMES]:
        draft.say("muted_them", who=draft.listed([draft.name(a) for a in muted]))


def distrusted(draft: AnswerDraft) -> None:
    recall = draft.recall
    if muted := recall.aimed_at(Action.MUTE)[:MOST_NAMES]:
        draft.say("muted_them", who=draft.listed([draft.name(a) for a in muted]))
        draft.bring_up(muted[0])
    elif authors := _by_author(recall.rejected):
        worst = max(authors.values(), key=len)
        draft.cite("on_topic_rejected_too", of_encounter(worst[0], "rejected"))
    else:
        draft.say("distrusts_nobody")
        if recall.standpoint.side != "neutral":
            opponents(draft)


def _public_side(recall: Recall, other: int) -> PublicSide | None:
    """The cast by the side that the documents give them, and anyone else by their posts.

    The media pass on every side's points, so their posts say nothing of their own side.
    """
    world, theirs = recall.world, _posts_by(recall, other)
    if member := member_with_id(world, other):
        standpoint, span = Standpoint(world, world.views(member)), member.stance_source
        said = [of_source(span)] if span and not is_private(world, span) else []
        if standpoint.side != "neutral":
            posts = [met for met in theirs if standpoint.agreement(*_side(met)) > 0]
            evidence = [*map(of_encounter, posts), *said]
            return PublicSide(standpoint.opinion, standpoint.favourite, evidence)
        if member.role == "media":
            return PublicSide(0, "", []) if theirs else None
    if not theirs:
        return None
    option = max(theirs, key=lambda met: abs(met.post.stance)).post.option
    on_it = [met for met in theirs if met.post.option == option]
    return PublicSide(fmean(m.post.stance for m in on_it), option, [*map(of_encounter, on_it)])


def _side(met: Encounter) -> tuple[float, str]:
    return met.post.stance, met.post.option


def _options_of(world: World, agent: int) -> list[str]:
    """The options that name this agent, or that it is behind."""
    if world.is_open:
        return []
    behind = {o.name: o.behind for o in world.question.options} if world.question else {}
    return [o for o in world.options if mentions(world, agent, "; ".join([o, *behind.get(o, [])]))]


def _compare_sides(draft: AnswerDraft, name: str, side: PublicSide) -> None:
    if draft.recall.world.is_open:
        return
    keys = {1: "we_agree", -1: "we_differ", 0: "they_chose_i_did_not"}
    key = keys[draft.recall.standpoint.agreement(side.stance, side.option)]
    key = "they_took_no_side" if side_of(side.stance) == "neutral" else key
    draft.say(key, name=name, leaning=draft.leaning(side.stance, side.option))


def _their_effect(draft: AnswerDraft, other: int, theirs: list[Encounter]) -> None:
    recall = draft.recall
    shifts = [shift for shift in recall.shifts if shift.post.author_id == other][:1]
    direction = "".join(draft.direction(shift.by, shift.option) for shift in shifts)
    memories = [
        *(of_encounter(shift, "moved") for shift in shifts),
        *(of_encounter(met, "endorsed") for met in _by_author(recall.endorsed)[other]),
        *(of_encounter(met, "rejected") for met in _by_author(recall.rejected)[other]),
        *map(of_encounter, theirs),
    ]
    for memory in draft.untold(memories)[:1]:
        draft.cite(f"their_post_{memory.kind}", memory, direction=direction)
    if not shifts:
        draft.say("they_did_not_move_me")
    ids = {met.post.id for met in theirs}
    draft.cite_first("i_answered", [of_own(p) for p in recall.written if p.parent_id in ids])


def _hearsay(draft: AnswerDraft, other: int, name: str) -> None:
    recall = draft.recall
    places = {
        "sources_link": sources(recall) if recall.persona.member else [],
        "i_mentioned": map(of_own, recall.written),
        "others_mentioned": map(of_encounter, recall.seen),
    }
    for key, memories in places.items():
        naming = [memory for memory in memories if mentions(recall.world, other, memory.text)]
        if draft.cite_first(key, naming, name=name):
            return


def _name_side(draft: AnswerDraft, agreement: int, key: str) -> None:
    recall = draft.recall
    if recall.standpoint.side == "neutral":
        draft.say("no_camp")
        return
    read = _by_author(recall.seen)
    known = {*read, *(member.id for member in recall.world.cast)} - {recall.agent.id}
    sides = {
        other: side
        for other in sorted(known, key=lambda a: (a >= FIRST_CROWD_ID, -len(read[a]), a))
        if (side := _public_side(recall, other))
        and recall.standpoint.agreement(side.stance, side.option) == agreement
    }
    if not (best_known := list(sides)[:MOST_NAMES]):
        draft.say(f"no_{key}")
        return
    draft.say(key, names=draft.listed([draft.name(agent) for agent in best_known]))
    draft.bring_up(best_known[0])
    draft.cite_first("for_instance", [m for m in sides[best_known[0]].evidence if m.kind == "saw"])
    draft.rest_on(*(memory for agent in best_known for memory in sides[agent].evidence[:1]))


def _posts_by(recall: Recall, author: int) -> list[Encounter]:
    return [met for met in recall.seen if met.post.author_id == author]


def _by_author(encounters: Iterable[Encounter]) -> dict[int, list[Encounter]]:
    grouped = defaultdict(list)
    for met in encounters:
        if met.post.author_id != OUTSIDER:
            grouped[met.post.author_id].append(met)
    return grouped
