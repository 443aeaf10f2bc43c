"""Answers about other agents. An agent goes by what it has read, never by their private views."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from mirofish_core.documents.schema import Span
from mirofish_core.interview.memories import of_encounter, of_own, of_source, relevance, sources
from mirofish_core.interview.offline.names import mentions
from mirofish_core.interview.offline.reasons import OPPOSITE
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.recall import Encounter, Recall
from mirofish_core.interview.schema import Recollection
from mirofish_core.simulation.schema import Action
from mirofish_core.world.schema import FIRST_CROWD_ID, OUTSIDER, Side, side_of

MOST_NAMES = 3


class Stated(NamedTuple):
    stance: float
    source: Span


def person(reply: Reply) -> None:
    recall, other = reply.recall, reply.subject.person
    assert other is not None
    name = reply.name(other)
    theirs = [met for met in recall.seen if met.post.author_id == other]
    documented = _fitting(reply, [m for m in sources(recall) if mentions(recall, other, m.text)])
    stated = _stated_sides(recall).get(other)
    if theirs:
        _compare_sides(reply, name, fmean(met.post.stance for met in theirs))
        _their_effect(reply, other, theirs)
    elif stated and not reply.subject.detail:
        _compare_sides(reply, name, stated.stance)
        reply.cite_first("their_record", [of_source(stated.source), *documented])
    elif documented:
        reply.cite_first("sources_link", documented, name=name)
    else:
        reply.say("never_read", name=name)
    if theirs and reply.subject.detail:
        reply.cite_first("sources_link", documented, name=name)
    if not (theirs or reply.memories):
        _hearsay(reply, other, name)
    if other in recall.aimed_at(Action.MUTE):
        reply.say("muted_them", who=name)
    elif other in recall.followed:
        reply.say("i_follow_them")
    reply.named = other


def why_person(reply: Reply) -> None:
    recall, other = reply.recall, reply.subject.person
    assert other is not None
    name = reply.name(other)
    theirs = [met for met in recall.seen if met.post.author_id == other]
    if theirs:
        leaning = reply.leaning(fmean(met.post.stance for met in theirs))
        posts = reply.counted("post", len(theirs))
        reply.say("judged_by_posts", name=name, posts=posts, leaning=leaning)
        reply.cite_first("they_also_wrote", map(of_encounter, theirs))
    elif stated := _stated_sides(recall).get(other):
        reply.rest_on(of_source(stated.source))
        reply.say("judged_by_record", name=name, leaning=reply.leaning(stated.stance))
    else:
        reply.say("nothing_to_judge_by", name=name)
    reply.named = other


def allies(reply: Reply) -> None:
    _name_side(reply, reply.recall.side, "allies")


def opponents(reply: Reply) -> None:
    _name_side(reply, OPPOSITE[reply.recall.side], "opponents")


def trusted(reply: Reply) -> None:
    recall = reply.recall
    followed = sorted(recall.followed)[: MOST_NAMES + 1]
    if followed:
        reply.say("i_follow", names=reply.listed([reply.name(a) for a in followed]))
    if authors := _by_author(recall.endorsed):
        favourite = max(authors.values(), key=len)
        times = reply.counted("time", len(favourite))
        key = "endorsed_most" if len(favourite) > 1 else "endorsed_once"
        reply.cite(key, of_encounter(favourite[0], "endorsed"), times=times)
    elif followed:
        reply.bring_up(followed[0])
    else:
        reply.say("trusts_nobody")
    if muted := recall.aimed_at(Action.MUTE)[:MOST_NAMES]:
        reply.say("muted_them", who=reply.listed([reply.name(a) for a in muted]))


def _compare_sides(reply: Reply, name: str, stance: float) -> None:
    mine, their_side = reply.recall.side, side_of(stance)
    if their_side == "neutral":
        key = "they_took_no_side"
    elif mine == "neutral":
        key = "they_chose_i_did_not"
    else:
        key = "we_agree" if mine == their_side else "we_differ"
    reply.say(key, name=name, leaning=reply.leaning(stance))


def _their_effect(reply: Reply, other: int, theirs: list[Encounter]) -> None:
    recall = reply.recall
    shifts = [shift for shift in recall.shifts if shift.post.author_id == other]
    direction = reply.direction(sum(shift.by for shift in shifts[:1]))
    endorsed = [of_encounter(m, "endorsed") for m in recall.endorsed if m.post.author_id == other]
    rejected = [of_encounter(m, "rejected") for m in recall.rejected if m.post.author_id == other]
    read = [of_encounter(met) for met in theirs]
    moved = [of_encounter(shift, "moved") for shift in shifts[:1]]
    memories = _fitting(reply, [*moved, *endorsed, *rejected, *read])
    for memory in reply.untold(memories)[:1]:
        reply.cite(f"their_post_{memory.kind}", memory, direction=direction)
    if reply.subject.intent in ("influence", "changed") and not shifts:
        reply.say("they_did_not_move_me")
    ids = {met.post.id for met in theirs}
    reply.cite_first("i_answered", [of_own(p) for p in recall.written if p.parent_id in ids])


def _hearsay(reply: Reply, other: int, name: str) -> None:
    recall = reply.recall
    own = [of_own(post) for post in recall.written if mentions(recall, other, post.content)]
    read = [of_encounter(m) for m in recall.seen if mentions(recall, other, m.post.content)]
    if not reply.cite_first("i_mentioned", _fitting(reply, own), name=name):
        reply.cite_first("others_mentioned", _fitting(reply, read), name=name)


def _name_side(reply: Reply, side: Side, key: str) -> None:
    if side == "neutral":
        reply.say("no_camp")
        return
    authors = {
        author: posts
        for author, posts in _by_author(reply.recall.seen).items()
        if side_of(fmean(met.post.stance for met in posts)) == side
    }
    stated = {a: s for a, s in _stated_sides(reply.recall).items() if side_of(s.stance) == side}
    best_known = sorted(
        stated | authors, key=lambda a: (a >= FIRST_CROWD_ID, -len(authors.get(a, ())))
    )[:MOST_NAMES]
    if not best_known:
        reply.say(f"no_{key}")
        return
    reply.say(key, names=reply.listed([reply.name(agent) for agent in best_known]))
    reply.bring_up(best_known[0])
    reply.cite_first("for_instance", [of_encounter(m) for m in authors.get(best_known[0], ())])
    reply.rest_on(*(of_source(stated[a].source) for a in best_known if a not in authors))


def _stated_sides(recall: Recall) -> dict[int, Stated]:
    """Where the documents put the rest of the cast. The cast knows this; the crowd does not."""
    return {
        member.id: Stated(member.stance, member.stance_source)
        for member in (recall.world.cast if recall.member else [])
        if member.stance_source and member.stance_origin == "read" and member != recall.member
    }


def _by_author(encounters: list[Encounter]) -> dict[int, list[Encounter]]:
    grouped = defaultdict(list)
    for met in encounters:
        if met.post.author_id != OUTSIDER:
            grouped[met.post.author_id].append(met)
    return grouped


def _fitting(reply: Reply, memories: list[Recollection]) -> list[Recollection]:
    """Those that hold the rest of the question's words come first."""
    recall = reply.recall
    scores = relevance([m.text for m in memories], reply.subject.detail, recall.world.language)
    return [m for _, m in sorted(zip(scores, memories, strict=True), key=lambda pair: -pair[0])]
