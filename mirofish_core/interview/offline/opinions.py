"""Answers about what the agent thinks, why, and how that changed."""

from dataclasses import replace

from mirofish_core.agents.memory import relevance
from mirofish_core.agents.standpoint import CLEAR, FIRM, degree
from mirofish_core.interview.memories import of_encounter, of_own
from mirofish_core.interview.offline.draft import AnswerDraft
from mirofish_core.interview.offline.reasons import (
    arguing,
    both_sides,
    cite_shift,
    endorsed_for,
    give_reasons,
    make_own_point,
    name_concerns,
    persuasive,
    written_for,
)
from mirofish_core.interview.recall import Recall, Shift
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import SIDE_THRESHOLD, side_of

NOTICEABLE = 0.02  # A smaller change of opinion is not worth telling.
TOUCHES = 0.3


def stance(draft: AnswerDraft) -> None:
    if draft.subject.option not in ("", draft.recall.standpoint.favourite):
        state_view_of(draft, draft.subject.option)
    state_stance(draft)
    _mention_start(draft)
    why(draft)


def why(draft: AnswerDraft) -> None:
    """Says where the agent stands first, unless that has just been said."""
    if not (draft.sentences or draft.told):
        state_stance(draft)
    if draft.recall.standpoint.side == "neutral" and not draft.told:
        draft.say("why_undecided")
        give_reasons(draft, most=2)
    elif not give_reasons(draft, most=2):
        draft.say("no_more_reasons" if draft.told else "no_reason")


def changed(draft: AnswerDraft) -> None:
    recall = draft.recall
    (option, moved), began = _net_change(recall), draft.position(recall.start)
    if recall.has_changed_side:
        turn = recall.turns[-1]
        draft.say("changed_side", start=began, when=draft.when(turn.minute))
        cause = None if turn.cause is None else recall.original(turn.cause)
        if not cite_shift(draft, "tipped_by", [s for s in recall.shifts if s.post == cause]):
            cite_shift(draft, "moved_most", _pushes(recall))
    elif recall.turns:
        away, back = recall.turns[0], recall.turns[-1]
        between, when = draft.position(away.standpoint), draft.when(away.minute)
        draft.say("wavered", between=between, when=when, back=draft.when(back.minute))
    elif abs(moved) >= NOTICEABLE:
        draft.say("started", start=began)
        firmer = abs(recall.standpoint.opinion) - abs(recall.start.opinion)
        if recall.standpoint.side == "neutral":
            draft.say("drifted", direction=draft.direction(moved, option))
        else:
            draft.say(
                "still" if abs(firmer) < NOTICEABLE else "hardened" if firmer > 0 else "softened"
            )
        cite_shift(draft, "moved_most", _pushes(recall))
    else:
        draft.say("unchanged")


def influence(draft: AnswerDraft) -> None:
    recall = draft.recall
    if not (shifts := _pushes(recall)):
        draft.say("nobody_convinced")
        give_reasons(draft, most=1)
    elif cite_shift(draft, "convinced_by" if recall.has_changed_side else "nudged_by", shifts):
        first = draft.memories[-1].origin
        cite_shift(draft, "also_moved", [shift for shift in shifts if shift.post.author != first])
        draft.say("still" if draft.position(recall.start) == draft.position() else "now")


def why_influenced(draft: AnswerDraft) -> None:
    """Why the post just spoken of had an effect: where the agent stood when it came."""
    recall = draft.recall
    shift = next((s for s in recall.shifts if s.post.author_id == draft.subject.named), None)
    if shift is None:
        why(draft)
        return
    draft.rest_on(of_encounter(shift, "moved"))
    draft.bring_up(shift.post.author_id)
    draft.say(
        "why_moved",
        who=draft.name(shift.post.author_id),
        then=draft.position(recall.standpoint_at(shift.minute - 1)),
        direction=draft.direction(shift.by, shift.option),
    )
    if shift.post.author_id in recall.followed:
        draft.say("i_follow_them")
    segment, language = recall.persona.segment, recall.world.language
    concerns = segment.concerns if segment else []
    touched = [c for c in concerns if relevance([shift.post.content], c, language)[0] > TOUCHES]
    if touched:
        draft.say("spoke_to", concerns=draft.listed(touched))


def persuadable(draft: AnswerDraft) -> None:
    recall = draft.recall
    if recall.standpoint.side == "neutral":
        draft.say("open_undecided")
        name_concerns(draft, "must_address")
        cite_shift(draft, "closest_so_far", recall.shifts)
        return
    draft.say("hard_to_move" if abs(recall.standpoint.opinion) > FIRM else "could_move")
    if not draft.cite_first("pulled_back", persuasive(recall, -1)):
        against = arguing(recall, recall.seen, -1)
        key = "none_worked" if against else "heard_no_case"
        draft.say(key, posts=draft.counted("post", len(against)))
    if name_concerns(draft, "must_address"):
        return
    if make_own_point(draft) or draft.cite_first("wrote_it", written_for(recall)):
        draft.say("must_answer")


def confidence(draft: AnswerDraft) -> None:
    strength = abs(draft.recall.standpoint.opinion)
    levels = ((FIRM, "very_sure"), (CLEAR, "fairly_sure"), (SIDE_THRESHOLD, "not_very_sure"))
    draft.say(next((key for least, key in levels if strength > least), "not_sure"))
    _mention_start(draft)
    draft.cite_first("pulled_back", persuasive(draft.recall, -1))


def other_side(draft: AnswerDraft) -> None:
    recall = draft.recall
    if recall.standpoint.side == "neutral":
        draft.say("no_other_side")
        both_sides(draft)
        return
    state_stance(draft)
    if draft.cite_first("pulled_back", persuasive(recall, -1)):
        return
    against = sorted(arguing(recall, recall.seen, -1), key=lambda met: -met.post.likes)
    if not draft.cite_first("their_best", map(of_encounter, against)):
        draft.say("heard_no_case")


def weakest(draft: AnswerDraft) -> None:
    """A post that it voted down or, failing that, one from the other side that had no effect."""
    recall = draft.recall
    moving = {shift.post.id for shift in recall.shifts}
    idle = [met for met in arguing(recall, recall.seen, -1) if met.post.id not in moving]
    rejected = [of_encounter(met, "rejected") for met in recall.rejected]
    said = draft.cite_first("on_topic_rejected_too", rejected)
    if not said and not draft.cite_first("left_me_cold", map(of_encounter, idle)):
        draft.say("nothing_dismissed")
    draft.sum_up()


def pressure(draft: AnswerDraft) -> None:
    """Whether it has moved towards the side that most of its feed was on."""
    recall = draft.recall
    if recall.standpoint.side == "neutral":
        draft.say("no_other_side")
        return
    ours, theirs = (len(arguing(recall, recall.seen, agreement)) for agreement in (1, -1))
    if not recall.has_changed_side:
        draft.say("own_view_throughout")
    else:
        draft.say("went_with_feed" if ours > theirs else "went_against_feed")
    if ours or theirs:
        draft.say("feed_sides", ours=draft.counted("post", ours), theirs=theirs)


def other_platform(draft: AnswerDraft) -> None:
    for platform in draft.recall.record.platforms:
        there = replace(draft.recall, platform=platform)
        draft.say(
            "on_platform",
            platform=platform.title(),
            then=draft.position(there.standpoint),
            posts=draft.counted("post", len(there.seen)),
            against=len(arguing(there, there.seen, -1)),
        )


def concerns(draft: AnswerDraft) -> None:
    recall = draft.recall
    said = name_concerns(draft, "concerns") or make_own_point(draft)
    said = said or draft.cite_first("wrote_it", written_for(recall))
    if not said and not draft.cite_first("endorsed_it", endorsed_for(recall)):
        draft.say("no_concerns")
    draft.sum_up()


def wants(draft: AnswerDraft) -> None:
    side = draft.recall.standpoint.side
    draft.say(f"wants_{side}")
    if side != "neutral":
        give_reasons(draft, most=1)


def case_for(draft: AnswerDraft, sign: int) -> None:
    """The best that can be said for the proposition (1) or against it (-1).

    In a choice, that is the option named, or else the one that the agent backs.
    """
    recall = draft.recall
    option = draft.subject.option or recall.standpoint.favourite
    stance = "support" if sign > 0 else "oppose"

    def fits(post: Post) -> bool:
        return side_of(post.stance) == stance and option in ("", post.option)

    if not (recall.standpoint.agreement(sign, option) > 0 and make_own_point(draft)):
        met = next(
            (m for m in (*recall.shifts, *recall.endorsed, *recall.seen) if fits(m.post)), None
        )
        if met:
            draft.cite("best_case", of_encounter(met), leaning=draft.leaning(sign, met.post.option))
        elif not draft.cite_first("wrote_it", map(of_own, filter(fits, recall.written))):
            draft.say("no_case", leaning=draft.leaning(sign, option))
    draft.sum_up()


def state_stance(draft: AnswerDraft) -> None:
    draft.say(f"stance_{degree(draft.recall.standpoint.opinion)}")


def state_view_of(draft: AnswerDraft, option: str) -> None:
    view = draft.recall.standpoint.views[draft.recall.world.options.index(option)]
    draft.say("overall", proposition=option, position=draft.phrases["positions"][degree(view)])


def _mention_start(draft: AnswerDraft) -> None:
    if draft.recall.has_changed_side:
        draft.say("not_always", start=draft.position(draft.recall.start))


def _net_change(recall: Recall) -> tuple[str, float]:
    """The view that has moved furthest: in a choice its option's name, and by how much."""
    names = recall.world.options if recall.world.is_choice else [""]
    moves = zip(names, recall.start.views, recall.standpoint.views, strict=True)
    return max(((name, now - first) for name, first, now in moves), key=lambda pair: abs(pair[1]))


def _pushes(recall: Recall) -> list[Shift]:
    """The posts that moved the agent the way that it went in the end, the strongest first."""
    option, moved = _net_change(recall)
    same_way = [s for s in recall.shifts if s.option == option and s.by * moved > 0]
    return same_way if abs(moved) >= NOTICEABLE else []
