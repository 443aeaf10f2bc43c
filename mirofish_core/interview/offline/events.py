"""Answers about the story and how it unfolded for the agent."""

from itertools import groupby

from mirofish_core.agents.knowledge import public_story
from mirofish_core.agents.memory import Recollection
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.interview.memories import of_encounter, of_own, sources
from mirofish_core.interview.offline.draft import AnswerDraft

STORY_SENTENCES = 3
MINUTES_A_DAY = 24 * 60
MOST_DAYS = 5
MOST_RUMOURS = 3


def happened(draft: AnswerDraft) -> None:
    recall = draft.recall
    story = public_story(recall.world)
    bounds = sentence_bounds(story, recall.world.language)[:STORY_SENTENCES]
    draft.cite_first("the_story", [_of_news(story[: bounds[-1][1]] if bounds else "")])
    draft.cite_first("latest_news", [_of_news(e.text) for e in recall.news[-1:] if e.minute])
    draft.cite_first("sources_say", sources(recall) if recall.persona.member else [])


def timeline(draft: AnswerDraft) -> None:
    """For each day on which anything reached the agent: what mattered most, and where it stood."""
    recall = draft.recall
    telling = [
        *(of_encounter(shift, "moved") for shift in recall.shifts),
        *map(of_own, recall.written),
        *map(of_encounter, recall.seen),
    ]
    days = [(day, list(kept)) for day, kept in groupby(sorted(telling, key=_day), key=_day)]
    for day, memories in days[-MOST_DAYS:]:
        draft.say("day", day=day + 1)
        for memory in draft.untold(memories)[:1]:
            draft.cite(f"on_topic_{memory.kind}_too", memory)
        if not recall.world.is_open:
            then = draft.position(recall.standpoint_at((day + 1) * MINUTES_A_DAY))
            draft.say("by_then", day=day + 1, then=then)
    if not days:
        draft.say("read_nothing")
    elif days[-1][0] < (recall.minute - 1) // MINUTES_A_DAY:
        draft.say("nothing_since")


def rumours(draft: AnswerDraft) -> None:
    heard = [event for event in draft.recall.news if event.kind in ("rumour", "correction")]
    for event in heard[-MOST_RUMOURS:]:
        draft.cite(f"heard_{event.kind}", _of_news(event.text))
    if not heard:
        draft.say("no_rumours")


def _of_news(text: str) -> Recollection:
    return Recollection(kind="story", text=text)


def _day(memory: Recollection) -> int:
    """A post met in the round that ends a day belongs to that day."""
    return max((memory.minute or 0) - 1, 0) // MINUTES_A_DAY
