"""Every field of the world changes the run, or is listed here with the reason it need not."""

from typing import get_args

import pytest
from pydantic import BaseModel

from mirofish_core.simulation.schema import Action
from mirofish_core.simulation.voice import Decision
from mirofish_core.simulation.voices.offline import OfflineVoice
from mirofish_core.simulation.voices.turns import PlatformTurn, PreparedWorld
from mirofish_core.workspace.files import digest
from mirofish_core.world.schema import Part, Trigger, World
from tests.support.stages import played_acts
from tests.support.worlds import appraisal, sample_world, statement

NOT_SETTINGS = {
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


def other_words(span):
    return span.model_copy(update={"text": "Something else was said."})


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
    "CastMember.stance_source": lambda old: old and other_words(old),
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
    "PlatformSettings.recency": 1,
    "PlatformSettings.popularity": 1,
    "PlatformSettings.relevance": 1,
    "PlatformSettings.echo_chamber": 0,
    "PlatformSettings.viral_threshold": 10**6,
    "PlatformSettings.rules": {"order": {"type": "steady"}},
}


def inner_parts(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Part):
        yield annotation
    for argument in get_args(annotation):
        yield from inner_parts(argument)


def leaves(model):
    for name, field in model.model_fields.items():
        if parts := list(inner_parts(field.annotation)):
            yield from (leaf for part in parts for leaf in leaves(part))
        else:
            yield f"{model.__name__}.{name}"


def parts_of(value):
    if isinstance(value, BaseModel):
        yield value
        value = [inner for _, inner in value]
    if isinstance(value, list):
        for item in value:
            yield from parts_of(item)


class Prompted(OfflineVoice):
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


def small_world():
    world = sample_world(400, 4, voiced=6).model_copy(deep=True)
    world.events.append(statement(1, trigger=Trigger(side="oppose", above=0.34)))
    for event in world.events:
        event.agent = str(world.member(event.agent).id)
    for member in world.cast:
        member.activity *= 4
    return world


@pytest.fixture(scope="module")
def usual():
    acts = played_acts(small_world(), Prompted())
    assert acts == played_acts(small_world(), Prompted())
    return acts


@pytest.mark.parametrize("field", sorted(set(leaves(World)) - set(NOT_SETTINGS)))
def test_the_field_changes_the_run(usual, field):
    world, (kind, name), change = small_world(), field.split("."), CHANGES[field]
    for part in [part for part in parts_of(world) if type(part).__name__ == kind]:
        setattr(part, name, change(getattr(part, name)) if callable(change) else change)
    assert played_acts(world, Prompted()) != usual


def test_every_listed_field_exists():
    assert set(CHANGES) | set(NOT_SETTINGS) == set(leaves(World))
