"""Answers about what the agent thinks, why, and how that changed."""

from mirofish_core.interview.memories import of_encounter, of_own, of_profile, of_source
from mirofish_core.interview.offline.reply import Reply
from mirofish_core.interview.recall import Recall, Shift
from mirofish_core.interview.schema import Recollection
from mirofish_core.interview.wording import CLEAR, FIRM, degree
from mirofish_core.world.schema import SIDE_THRESHOLD, Side, side_of

NOTICEABLE = 0.02  # A smaller change of opinion is not worth telling.
OPEN_MINDED, SET_IN_WAYS = 0.6, 0.35
OPPOSITE: dict[Side, Side] = {"support": "oppose", "oppose": "support", "neutral": "neutral"}


def stance(reply: Reply) -> None:
    state_stance(reply)
    _mention_start(reply)
    give_reasons(reply, most=1)


def why(reply: Reply) -> None:
    reply.say("why_undecided" if reply.recall.side == "neutral" else "why")
    if not give_reasons(reply, most=2):
        reply.say("no_more_reasons" if reply.told else "no_reason")


def start(reply: Reply) -> None:
    recall = reply.recall
    reply.say("started", start=reply.position(recall.agent.start_opinion))
    if recall.member and recall.member.stance_source:
        reply.cite_first("source_stance", [of_source(recall.member.stance_source)])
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
        if not reply.cite_first("tipped_by", _as_memories(tipping)):
            reply.cite_first("moved_most", _as_memories(pushes(recall, moved)))
    elif recall.turns:
        away, back = recall.turns[0], recall.turns[-1]
        between, when = reply.position(away.opinion), reply.when(away.minute)
        reply.say("wavered", between=between, when=when, back=reply.when(back.minute))
        reply.cite_first("moved_most", _as_memories(pushes(recall, away.opinion - first)))
    elif abs(moved) >= NOTICEABLE:
        harder = recall.side != "neutral" and moved * first > 0
        key = "drifted" if recall.side == "neutral" else "hardened" if harder else "softened"
        reply.say(key, direction=reply.direction(moved))
        reply.cite_first("moved_most", _as_memories(pushes(recall, moved)))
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
    if reply.cite_first(key, _as_memories(shifts), direction=direction):
        first = reply.memories[-1].origin
        others = [shift for shift in shifts if shift.post.author != first]
        reply.cite_first("also_moved", _as_memories(others))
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
    reply.say("why_moved", who=shift.post.author, then=then, direction=reply.direction(shift.by))
    if shift.post.author_id in recall.followed:
        reply.say("follows_them", who=shift.post.author)
    name_concerns(reply, "concerns")


def persuadable(reply: Reply) -> None:
    recall = reply.recall
    if recall.side == "neutral":
        reply.say("open_undecided")
        name_concerns(reply, "must_address")
        reply.cite_first("closest_so_far", _as_memories(recall.shifts))
        return
    reply.say("hard_to_move" if abs(recall.opinion) > FIRM else "could_move")
    if not reply.cite_first("pulled_back", _as_memories(pushes(recall, -recall.opinion))):
        against = [m for m in recall.seen if side_of(m.post.stance) == OPPOSITE[recall.side]]
        key = "none_worked" if against else "heard_no_case"
        reply.say(key, posts=reply.counted("post", len(against)))
    if not name_concerns(reply, "must_address"):
        reply.cite_first("must_answer", [*own_points(recall), *_written_for(recall)])


def confidence(reply: Reply) -> None:
    recall = reply.recall
    strength = abs(recall.opinion)
    levels = ((FIRM, "very_sure"), (CLEAR, "fairly_sure"), (SIDE_THRESHOLD, "not_very_sure"))
    reply.say(next((key for least, key in levels if strength > least), "not_sure"))
    _mention_start(reply)
    reply.cite_first("pulled_back", _as_memories(pushes(recall, -recall.opinion)))


def other_side(reply: Reply) -> None:
    recall = reply.recall
    if recall.side == "neutral":
        reply.say("no_other_side")
        _both_sides(reply)
        return
    state_stance(reply)
    if reply.cite_first("pulled_back", _as_memories(pushes(recall, -recall.opinion))):
        return
    against = [m for m in recall.seen if side_of(m.post.stance) == OPPOSITE[recall.side]]
    against.sort(key=lambda met: -met.post.likes)
    if not reply.cite_first("their_best", map(of_encounter, against)):
        reply.say("heard_no_case")


def concerns(reply: Reply) -> None:
    recall = reply.recall
    said = name_concerns(reply, "concerns")
    said |= reply.cite_first("own_point", own_points(recall))
    said |= reply.cite_first("wrote_it", _written_for(recall))
    if not said and not reply.cite_first("endorsed_it", _endorsed_for(recall)):
        reply.say("no_concerns")
    reply.say("overall")


def wants(reply: Reply) -> None:
    reply.say(f"wants_{reply.recall.side}")
    if not give_reasons(reply, most=1):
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


def give_reasons(reply: Reply, most: int) -> bool:
    """The agent's grounds for its present side, the most personal first."""
    recall = reply.recall
    before = len(reply.sentences)
    member = recall.member
    kept_side = side_of(recall.agent.start_opinion) == recall.side
    if recall.side == "neutral":
        if member and kept_side and not member.stance_source and not reply.told:
            reply.say("no_stated_side")
        return _both_sides(reply) or name_concerns(reply, "concerns")
    moved = ("persuaded_by", _as_memories(pushes(recall, recall.opinion)))
    stated = [of_source(member.stance_source)] if member and member.stance_source else []
    grounds = [
        ("own_point", own_points(recall)),
        ("source_stance", stated if kept_side else []),
        ("wrote_it", _written_for(recall)),
        ("endorsed_it", _endorsed_for(recall)),
    ]
    grounds.insert(3 if kept_side else 0, moved)
    for key, memories in grounds:
        if len(reply.sentences) - before < most:
            reply.cite_first(key, memories)
    if len(reply.sentences) - before < most:
        name_concerns(reply, "concerns")
    return len(reply.sentences) > before


def name_concerns(reply: Reply, key: str) -> bool:
    """What the agent's part of the public cares about, unless that has been told."""
    segment = reply.recall.segment
    if not segment or not segment.concerns:
        return False
    concerns = [concern.rstrip(".。") for concern in segment.concerns[:3]]
    memory = of_profile(f"{segment.name}: {'; '.join(concerns)}")
    return reply.cite_first(key, [memory], concerns=reply.listed(concerns))


def own_points(recall: Recall) -> list[Recollection]:
    """What the documents have this agent saying, leaving out what argues against its side."""
    points = [
        (argument.appraisal.stance if argument.appraisal else 0, argument.text, argument.source)
        for argument in recall.world.arguments
        if argument.speaker == recall.agent.id
    ]
    points.sort(key=lambda point: -point[0] * recall.opinion)
    return [
        Recollection(kind="source", text=text, origin=source.document)
        if source
        else of_profile(text)
        for stance, text, source in points
        if recall.side == "neutral" or side_of(stance) != OPPOSITE[recall.side]
    ]


def pushes(recall: Recall, direction: float) -> list[Shift]:
    """The posts that moved the agent that way, the strongest first."""
    return [shift for shift in recall.shifts if shift.by * direction > 0]


def _both_sides(reply: Reply) -> bool:
    recall = reply.recall
    met = [*recall.shifts, *recall.endorsed, *recall.seen]
    told = [
        reply.cite_first(
            f"case_{side}", [of_encounter(m) for m in met if side_of(m.post.stance) == side]
        )
        for side in ("support", "oppose")
    ]
    return any(told)


def _mention_start(reply: Reply) -> None:
    first = reply.recall.agent.start_opinion
    if side_of(first) != reply.recall.side:
        reply.say("not_always", start=reply.position(first))


def _unchanged(recall: Recall) -> bool:
    return degree(recall.agent.start_opinion) == degree(recall.opinion)


def _written_for(recall: Recall) -> list[Recollection]:
    return [of_own(post) for post in recall.written if side_of(post.stance) == recall.side]


def _endorsed_for(recall: Recall) -> list[Recollection]:
    agreed = (met for met in recall.endorsed if side_of(met.post.stance) == recall.side)
    return [of_encounter(met, "endorsed") for met in agreed]


def _as_memories(shifts: list[Shift]) -> list[Recollection]:
    return [of_encounter(shift, "moved") for shift in shifts]
