import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from mirofish_core.documents.schema import Span
from mirofish_core.workspace.errors import EditConflict
from mirofish_core.workspace.files import revision
from mirofish_core.world import schema
from mirofish_core.world.changes import amended, changed, with_member
from mirofish_core.world.files import load_world, save_world
from tests.support.worlds import sample_world

texts = st.text(min_size=1, max_size=12)
names = texts.filter(str.strip)
units, signed = st.floats(0, 1), st.floats(-1, 1)
spans = st.none() | st.builds(Span, document=texts, text=texts)


def distinct(most):
    return st.lists(
        names, min_size=1, max_size=most, unique_by=lambda n: "".join(n.casefold().split())
    )


@st.composite
def worlds(draw):
    people, groups = draw(distinct(3)), draw(distinct(3))
    scores = st.lists(units, min_size=len(groups), max_size=len(groups))
    appraisals = st.none() | st.builds(
        schema.Appraisal, stance=signed, emotion=units, persuasiveness=scores, interest=scores
    )

    def one(kind, fixed, **varied):
        return draw(st.builds(kind, **{name: st.just(v) for name, v in fixed.items()}, **varied))

    cast = [
        one(
            schema.CastMember,
            {"id": n, "name": name, "follows": list(range(n))},
            stance=signed,
            stance_source=spans,
            bio=texts,
            reply_delay=st.tuples(st.integers(0, 9), st.integers(9, 999)),
        )
        for n, name in enumerate(people)
    ]
    half = st.floats(0, 0.5)
    segments = [
        one(schema.Segment, {"name": name}, share=st.floats(1e-9, 1e9), support=half, oppose=half)
        for name in groups
    ]
    lines = st.dictionaries(st.sampled_from(groups), st.lists(texts, max_size=2))
    triggers = st.none() | st.builds(schema.Trigger, above=units)
    return schema.World(
        proposition=draw(texts),
        cast=cast,
        crowd=schema.Crowd(segments=segments),
        arguments=[
            one(schema.Argument, {"speaker": 0}, text=texts, lines=lines, appraisal=appraisals)
        ],
        events=[
            one(schema.Event, {"agent": "0"}, text=texts, hour=st.floats(0, 72), trigger=triggers)
        ],
    )


@settings(
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(worlds())
def test_any_world_comes_back_from_its_file_unchanged(project, world):
    save_world(project, world)
    saved = project.world_path.read_bytes()
    assert load_world(project) == world
    save_world(project, load_world(project))
    assert project.world_path.read_bytes() == saved


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"id": 0}, "cast id “0” is used twice"),
        ({"name": "elena  RUIZ"}, "cast name “elena ruiz” is used twice"),
        ({"name": " "}, "blank"),
        ({"follows": [77]}, "can only follow other members"),
        ({"follows": [7]}, "can only follow other members"),
        ({"reply_delay": (9, 2)}, "shortest reply delay"),
    ],
)
def test_a_cast_that_does_not_hold_together_is_refused(fields, message):
    world = sample_world()
    with pytest.raises(ValidationError, match=message):
        changed(world, cast=[*world.cast[:7], amended(world.cast[7], **fields)])


def test_events_arguments_and_segments_are_checked_too():
    world = sample_world()
    with pytest.raises(ValidationError, match="“Nobody”, is not one of the cast"):
        changed(world, events=[schema.Event(agent="Nobody", text="Hello.")])
    with pytest.raises(ValidationError, match="speaker is not in the cast"):
        changed(world, arguments=[schema.Argument(text="Hello.", speaker=77)])
    with pytest.raises(ValidationError, match=r"segment name .* twice"):
        schema.Crowd(segments=world.crowd.segments[:1] * 2)


def test_an_event_stays_with_its_author_through_a_change_of_name():
    world = changed(sample_world(), events=[schema.Event(agent="Ruiz", text="Hello.")])
    renamed = with_member(world, amended(world.cast[0], name="The Mayor", aliases=[]))
    assert renamed.events[0].agent == "The Mayor"


def test_a_second_editor_cannot_overwrite_the_first(project):
    save_world(project, sample_world())
    opened = revision(project.world_path)
    save_world(project, changed(sample_world(), turn_budget=1), opened)
    with pytest.raises(EditConflict):
        save_world(project, changed(sample_world(), turn_budget=2), opened)
    assert load_world(project).turn_budget == 1
