"""Every field of the world changes the run, or is listed here with the reason it need not."""

from functools import cache
from typing import get_args

import pytest
from pydantic import BaseModel

from mirofish_core.simulation.events import leak_event, withdrawal_event
from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.voice import Decision
from mirofish_core.simulation.voices.turns import PlatformTurn, PlatformVoice, PreparedWorld
from mirofish_core.workspace.files import digest
from mirofish_core.world.schema import Observed, Part, Trigger, World
from tests.support.stages import played_acts
from tests.support.worlds import (
    CHARGE,
    MEMO,
    PARKING,
    PLANS,
    TRAM,
    appraisal,
    choice_world,
    judged,
    secret_world,
    statement,
)

FOR_THE_JUDGE = "the judge reads it, and the run reads the appraisal"
FOR_THE_ANALYST = "it tells the analyst where a figure came from, or how far to trust it"
OBSERVED = "it describes real posts, and is shown beside the run"
NOT_SETTINGS = {
    **dict.fromkeys(["Argument.stance", "Argument.option", "Event.replaces"], FOR_THE_JUDGE),
    **dict.fromkeys(
        [
            "Appraisal.judge",
            "Appraisal.reason",
            "Appraisal.error",
            "CastMember.guess",
            "CastMember.stance_reason",
            "Development.ruling",
            "Development.sign",
            "Segment.reason",
            "Segment.measured",
            "Segment.scaled_from",
            "Segment.size_assumed",
            "Story.origin",
            "Story.reason",
        ],
        FOR_THE_ANALYST,
    ),
    **{f"Observed.{name}": OBSERVED for name in ("ends", "file", "judge", "margin", "measured")},
    **{f"Observed.{name}": OBSERVED for name in ("posts", "read")},
    "Appraisal.kind": "rooms and verdicts read it",
    "Appraisal.repeats": "only the judgement of a turn has it",
    "Development.actor": "names who did it, and in a choice whose option is under pressure",
    "Development.pressed_by": "it tilts a chance, which one run cannot show; see test_events.py",
    "Appraisal.basis": "a fingerprint of what was appraised",
    "CastMember.id": "identifies the member; other fields refer to it",
    "CastMember.entity": "the actor's id in the graph",
    "CastMember.stance_origin": "says where the stance came from",
    "Segment.origin": "says where the shares came from",
    "Segment.source": "says where the segment came from",
    "Segment.margin": "the range that repeats draw from",
    "Story.reach_range": "the range that repeats draw from",
    "Crowd.openness_range": "the range that repeats draw from",
    "Crowd.activity_range": "the range that repeats draw from",
}


PARTS_SHOWN_ONLY = ("ObservedPeriod", "ObservedPoint", "ShareOfVoice")


def other_words(span):
    return span and span.model_copy(update={"text": "Something else was said."})


# A new value for each field, or a function of the old one. It is set on every part of that type.
CHANGES = {
    "World.proposition": "the new toll",
    "World.language": "es",
    "World.hot_topics": ["charge"],
    "World.turn_budget": 5,
    "Appraisal.stance": lambda old: -old,
    "Appraisal.emotion": 1,
    "Appraisal.shifts": [-16] * 5,
    "Appraisal.interest": [0] * 5,
    "Argument.text": lambda old: f"Indeed. {old}",
    "Argument.speaker": None,
    "Argument.source": other_words,
    "Argument.lines": {},
    "CastMember.name": lambda old: f"{old} II",
    "CastMember.aliases": [],
    "CastMember.type": "Charity",
    "CastMember.role": "expert",
    "CastMember.is_person": lambda old: not old,
    "CastMember.bio": "Newly arrived in town.",
    "CastMember.goals": "Be left alone.",
    "CastMember.voice": "Sarcastic.",
    "CastMember.stance": lambda old: -old,
    "CastMember.stance_source": other_words,
    "CastMember.facts": lambda old: [other_words(span) for span in old],
    "CastMember.activity": lambda old: old**2,
    "CastMember.active_hours": [10],
    "CastMember.reply_delay": (100, 200),
    "CastMember.influence": 10,
    "CastMember.follows": [],
    "CastMember.silenced": True,
    "Segment.name": lambda old: f"{old} of Harwick",
    "Segment.share": 1,
    "Segment.concerns": ["parking"],
    "Segment.support": 0,
    "Segment.oppose": 0,
    "Segment.openness": 1,
    "Segment.activity": 2,
    "Crowd.size": 300,
    "Crowd.voiced": 0,
    "Clock.hours": 3,
    "Clock.minutes_per_round": 30,
    "Clock.start_hour": 19,
    "Clock.rhythm": [1] * 24,
    "Trigger.side": "support",
    "Trigger.above": 0.99,
    "Event.hour": 2,
    "Event.agent": "",
    "Event.text": "Other words.",
    "Event.platform": "reddit",
    "Event.kind": "post",
    "Event.document": "",
    "Appraisal.discredits": ["Elena Ruiz"],
    "Argument.origin": "posts",
    "Argument.unsure": True,
    "Argument.weight": 0,
    "Secret.document": "another_memo.txt",
    "Secret.insiders": [],
    "Development.text": "Something else happened.",
    "Development.chance": 0,
    "Story.reach": 0.2,
    "Story.text": "Another story.",
    "Observed.support": 0.05,
    "Observed.oppose": 0.05,
    "Crowd.names": ["Ana Soto", "Li Wei", "Omar Haddad"],
    "Segment.ages": (70, 80),
    "Segment.situations": ["keeps bees"],
    "PlatformSettings.recency": 1,
    "PlatformSettings.popularity": 1,
    "PlatformSettings.relevance": 1,
    "PlatformSettings.echo_chamber": 0,
    "PlatformSettings.viral_threshold": 10**6,
    "PlatformSettings.rules": {"order": {"type": "steady"}},
}
IN_A_CHOICE = {
    "World.question": lambda old: old.model_copy(update={"options": old.options[:2]}),
    "Appraisal.option": TRAM,
    "CastMember.choices": {},
    "Segment.choices": {TRAM: 1},
    "Crowd.second_choices": {CHARGE: {PARKING: 1}},
    "Event.option": TRAM,
    "Observed.choices": {PARKING: 1},
}


def inner_parts(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Part):
        yield annotation
    for argument in get_args(annotation):
        yield from inner_parts(argument)


def leaves(model):
    for name, field in model.model_fields.items():
        if parts := list(inner_parts(field.annotation)):
            read = [part for part in parts if part.__name__ not in PARTS_SHOWN_ONLY]
            yield from (leaf for part in read for leaf in leaves(part))
        else:
            yield f"{model.__name__}.{name}"


def parts_of(value):
    if isinstance(value, BaseModel):
        yield value
        value = [inner for _, inner in value]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from parts_of(item)


class Prompted(PlatformVoice):
    """Speaks as offline, but for what a model would be asked, which decides the other turns."""

    budgeted = True

    def decide(self, world, turns):
        decisions = super().decide(world, turns)
        for row, (turn, decision) in enumerate(zip(turns, decisions, strict=True)):
            if turn.minute % 2:
                text = digest(PlatformTurn(PreparedWorld(world), turn).request().chat)
                decisions[row] = Decision(
                    Action.CREATE_POST, text=text, appraisal=appraisal(turn.opinion)
                )
            elif decision.action == Action.DO_NOTHING:
                decisions[row] = Decision(Action.SEARCH_USER, text="HTA")
        return decisions


def small_world(is_choice):
    posts = {"file": "posts.csv", "measured": "", "posts": 9, "read": 9}
    if is_choice:
        world = choice_world(400, 4, observed=Observed(**posts, choices=dict.fromkeys(PLANS, 0.3)))
        turn = withdrawal_event(world, 1, CHARGE)
    else:
        world = secret_world(400, 4, voiced=6, observed=Observed(**posts, support=0.4, oppose=0.4))
        world.developments[0].chance = 1
        world.events.append(statement(1, trigger=Trigger(side="oppose", above=0.34)))
        turn = leak_event(world, 1, MEMO)
    world.events.append(turn.model_copy(update={"appraisal": judged(-4)}))
    world = world.model_copy(deep=True)
    for event in world.events:
        event.agent = event.agent and str(world.member(event.agent).id)
    for member in world.cast:
        member.activity *= 4
    return world


@cache
def usual(is_choice):
    acts = played_acts(small_world(is_choice), Prompted())
    assert acts == played_acts(small_world(is_choice), Prompted())
    return acts


@pytest.mark.parametrize("field", sorted(CHANGES | IN_A_CHOICE))
def test_the_field_changes_the_run(field):
    world, change = small_world(field in IN_A_CHOICE), (CHANGES | IN_A_CHOICE)[field]
    kind, name = field.split(".")
    for part in [part for part in parts_of(world) if type(part).__name__ == kind]:
        setattr(part, name, change(getattr(part, name)) if callable(change) else change)
    assert played_acts(world, Prompted()) != usual(field in IN_A_CHOICE)


def test_every_field_is_listed():
    assert {*CHANGES, *IN_A_CHOICE, *NOT_SETTINGS} == set(leaves(World))
