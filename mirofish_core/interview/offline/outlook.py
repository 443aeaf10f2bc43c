"""Answers that look ahead. They go only by what the agent has done and seen so far, and say so."""

from collections import Counter

from mirofish_core.agents.standpoint import CLEAR
from mirofish_core.interview.memories import of_encounter, of_own
from mirofish_core.interview.offline.activity import FEW_POSTS, mood
from mirofish_core.interview.offline.draft import AnswerDraft
from mirofish_core.interview.offline.opinions import state_stance
from mirofish_core.interview.offline.reasons import arguing

# How many times more posts one half of the time must have than the other to count as a trend.
TREND = 1.5


def action(draft: AnswerDraft) -> None:
    """How ready it is to act, from the strength of its view and whether it has acted on it."""
    recall = draft.recall
    if recall.standpoint.side == "neutral":
        draft.say("no_cause")
        return
    written = [post for post in recall.written if recall.agreement(post) > 0]
    backed = arguing(recall, recall.endorsed, 1)
    signs = (abs(recall.standpoint.opinion) > CLEAR) + bool(written or backed)
    state_stance(draft)
    draft.say(("unlikely_to_act", "might_act", "likely_to_act")[signs])
    if written:
        draft.say("spoke_up", times=draft.counted("time", len(written)))
        draft.rest_on(of_own(written[-1]))
    elif backed:
        draft.say("only_backed", posts=draft.counted("post", len(backed)))
        draft.rest_on(of_encounter(backed[-1], "endorsed"))
    else:
        draft.say("not_acted")
    draft.say("no_step_decided")


def outlook(draft: AnswerDraft) -> None:
    """Whether its feed is growing or fading, and which side leads there."""
    recall = draft.recall
    if len(recall.seen) < FEW_POSTS:
        draft.say("too_little_to_foresee")
        return
    halves = Counter(met.minute > recall.minute / 2 for met in recall.seen)
    early, late = halves[False], halves[True]
    key = "fading" if early > TREND * late else "growing" if late > TREND * early else "steady"
    draft.say(f"debate_{key}")
    draft.say("feed_halves", early=draft.counted("post", early), late=late)
    if not recall.world.is_open:
        mood(draft)
