"""Answers about what the agent thinks, why, and how that changed."""

import re

from mirofish_core.interview.memories import of_encounter, of_source, relevance, sources
from mirofish_core.interview.offline.examples import examples_in
from mirofish_core.interview.offline.reasons import (
    OPPOSITE,
    both_sides,
    cite_shift,
    endorsed_for,
    give_reasons,
    make_own_point,
    name_concerns,
    persuasive,
    pushes,
    written_for,
)
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.recall import Recall
from mirofish_core.interview.wording import CLEAR, FIRM, degree
from mirofish_core.world.schema import SIDE_THRESHOLD, side_of

NOTICEABLE = 0.02  # A smaller change of opinion is not worth telling.
TOUCHES = 0.3


def stance(reply: Reply) -> None:
    state_stance(reply)
    _mention_start(reply)
    give_reasons(reply, most=1)


def why(reply: Reply) -> None:
    """Says where the agent stands first, unless that has just been said."""
    following_on = bool(reply.sentences or reply.told)
    if not following_on:
        state_stance(reply)
    if reply.recall.side == "neutral" and not reply.sentences[1:]:
        reply.say("why_undecided")
    if not give_reasons(reply, most=1 if reply.memories else 2) and not reply.memories:
        reply.say("no_more_reasons" if reply.told else "no_reason")


def start(reply: Reply) -> None:
    recall = reply.recall
    reply.say("started", start=reply.position(recall.agent.start_opinion))
    if recall.member and recall.member.stance_source:
        reply.cite_first("started_from", [of_source(recall.member.stance_source)])
    else:
        name_concerns(reply, "concerns")
    reply.say("still" if _unchanged(recall) else "now")


def changed(reply: Reply) -> None:
    recall = reply.recall
    first, moved = recall.agent.start_opinion, recall.opinion - recall.agent.start_opinion
    began = reply.position(first)
    if side_of(first) != recall.side:
        turn = recall.turns[-1]
        reply.say("changed_side", start=began, when=reply.when(turn.minute))
        tipping = [s for s in recall.shifts if turn.cause and s.post == recall.original(turn.cause)]
        if not cite_shift(reply, "tipped_by", tipping):
            cite_shift(reply, "moved_most", pushes(recall, moved))
    elif recall.turns:
        away, back = recall.turns[0], recall.turns[-1]
        between, when = reply.position(away.opinion), reply.when(away.minute)
        reply.say("wavered", between=between, when=when, back=reply.when(back.minute))
        cite_shift(reply, "moved_most", pushes(recall, away.opinion - first))
    elif abs(moved) >= NOTICEABLE:
        harder = recall.side != "neutral" and moved * first > 0
        key = "drifted" if recall.side == "neutral" else "hardened" if harder else "softened"
        reply.say(key, direction=reply.direction(moved))
        cite_shift(reply, "moved_most", pushes(recall, moved))
    else:
        reply.say("unchanged")


def influence(reply: Reply) -> None:
    recall = reply.recall
    net = recall.opinion - recall.agent.start_opinion
    shifts = pushes(recall, net) if abs(net) >= NOTICEABLE else []
    if not shifts:
        reply.say("nobody_convinced")
        give_reasons(reply, most=1)
        return
    direction = reply.direction(net)
    key = "convinced_by" if side_of(recall.agent.start_opinion) != recall.side else "nudged_by"
    if cite_shift(reply, key, shifts, direction=direction):
        first = reply.memories[-1].origin
        others = [shift for shift in shifts if shift.post.author != first]
        cite_shift(reply, "also_moved", others)
        reply.say("still" if _unchanged(recall) else "now")


def why_influenced(reply: Reply) -> None:
    """Why the post just spoken of had an effect: where the agent stood when it came."""
    recall = reply.recall
    shift = next((s for s in recall.shifts if s.post.author_id == reply.subject.named), None)
    if shift is None:
        why(reply)
        return
    before = [change.opinion for change in recall.changes if change.minute < shift.minute]
    then = reply.position((before or [recall.agent.start_opinion])[-1])
    reply.rest_on(of_encounter(shift, "moved"))
    reply.bring_up(shift.post.author_id)
    reply.say(
        "why_moved",
        who=reply.name(shift.post.author_id),
        then=then,
        direction=reply.direction(shift.by),
    )
    if shift.post.author_id in recall.followed:
        reply.say("i_follow_them")
    concerns = recall.segment.concerns if recall.segment else []
    language = recall.world.language
    touched = [c for c in concerns if relevance([shift.post.content], c, language)[0] > TOUCHES]
    if touched:
        reply.say("spoke_to", concerns=reply.listed(touched))


def persuadable(reply: Reply) -> None:
    recall = reply.recall
    if re.search(examples_in(recall.world.language).pattern("supposing"), reply.subject.wording):
        reply.say("cannot_suppose")
    if recall.side == "neutral":
        reply.say("open_undecided")
        name_concerns(reply, "must_address")
        cite_shift(reply, "closest_so_far", recall.shifts)
        return
    reply.say("hard_to_move" if abs(recall.opinion) > FIRM else "could_move")
    if not reply.cite_first("pulled_back", persuasive(recall, OPPOSITE[recall.side])):
        against = [m for m in recall.seen if side_of(m.post.stance) == OPPOSITE[recall.side]]
        key = "none_worked" if against else "heard_no_case"
        reply.say(key, posts=reply.counted("post", len(against)))
    if name_concerns(reply, "must_address"):
        return
    if make_own_point(reply) or reply.cite_first("wrote_it", written_for(recall)):
        reply.say("must_answer")


def confidence(reply: Reply) -> None:
    recall = reply.recall
    strength = abs(recall.opinion)
    levels = ((FIRM, "very_sure"), (CLEAR, "fairly_sure"), (SIDE_THRESHOLD, "not_very_sure"))
    reply.say(next((key for least, key in levels if strength > least), "not_sure"))
    _mention_start(reply)
    reply.cite_first("pulled_back", persuasive(recall, OPPOSITE[recall.side]))


def other_side(reply: Reply) -> None:
    recall = reply.recall
    if recall.side == "neutral":
        reply.say("no_other_side")
        both_sides(reply)
        return
    state_stance(reply)
    if reply.cite_first("pulled_back", persuasive(recall, OPPOSITE[recall.side])):
        return
    against = [m for m in recall.seen if side_of(m.post.stance) == OPPOSITE[recall.side]]
    against.sort(key=lambda met: -met.post.likes)
    if not reply.cite_first("their_best", map(of_encounter, against)):
        reply.say("heard_no_case")


def concerns(reply: Reply) -> None:
    recall = reply.recall
    said = name_concerns(reply, "concerns")
    said |= make_own_point(reply)
    said = said or reply.cite_first("wrote_it", written_for(recall))
    if not said and not reply.cite_first("endorsed_it", endorsed_for(recall)):
        reply.say("no_concerns")
    reply.say("overall")


def wants(reply: Reply) -> None:
    recall = reply.recall
    demands = [m for m in sources(recall) if re.search(reply.phrases["demand_words"], m.text)]
    reply.say(f"wants_{recall.side}")
    if make_own_point(reply, only=demands):
        return
    if recall.side == "neutral" or not give_reasons(reply, most=1):
        reply.say("no_plan")


def future(reply: Reply) -> None:
    recall = reply.recall
    halfway = [c.opinion for c in recall.changes if c.minute <= recall.minute / 2]
    lately = recall.opinion - (halfway or [recall.agent.start_opinion])[-1]
    reply.say("cannot_foresee")
    if abs(lately) >= NOTICEABLE:
        reply.say("heading", direction=reply.direction(lately))
    else:
        reply.say("holding")


def state_stance(reply: Reply) -> None:
    reply.say(f"stance_{degree(reply.recall.opinion)}")


def _mention_start(reply: Reply) -> None:
    first = reply.recall.agent.start_opinion
    if side_of(first) != reply.recall.side:
        reply.say("not_always", start=reply.position(first))


def _unchanged(recall: Recall) -> bool:
    return degree(recall.agent.start_opinion) == degree(recall.opinion)
