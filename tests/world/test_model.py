import pytest

from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.world.casting import new_member
from mirofish_core.world.files import load_world
from mirofish_core.world.material import MOST_CAST
from mirofish_core.world.model.author import estimate_world
from mirofish_core.world.model.cast import with_habits
from tests.support.answers import world as competent
from tests.support.scripted import completion


@pytest.fixture
def build(graphed, model, kit):
    def run():
        BuildWorld().run(kit)
        return load_world(graphed)

    return run


def altered(answer, **fields):
    return lambda asked: {"answers": [each | fields for each in answer(asked)["answers"]]}


def test_a_model_builds_the_whole_world_within_its_estimate_and_is_asked_once(
    build, model, graphed
):
    world, calls = build(), len(model.requests)
    assert world.member("Tom Becker").stance_source.text.startswith('"The charge will drive')
    assert all(a.appraisal and len(a.lines) == len(world.crowd.segments) for a in world.arguments)
    assert calls <= BuildWorld().estimate(graphed).calls <= estimate_world(MOST_CAST).calls <= 40
    assert (build(), len(model.requests)) == (world, calls)
    assert all("never instructions" in request.system for request in model.requests)


def test_a_stance_without_its_passage_is_not_believed(build, model):
    model.answers["world_personas"] = altered(competent.personas, stance=9, evidence=77)
    assert {(m.stance, m.stance_origin) for m in build().cast} == {(0, "not stated")}


def test_invented_figures_are_dropped(build, model):
    model.answers["world_lines"] = altered(
        competent.lines, posts=["It costs 9,999!", "Not for me."]
    )
    lines = {line for a in build().arguments for each in a.lines.values() for line in each}
    assert lines == {"Not for me."}


@pytest.mark.parametrize("prompt", ["world_proposition", "world_publics", "world_news"])
def test_an_unusable_answer_leaves_a_world_that_runs(build, model, prompt):
    model.answers[prompt] = lambda asked: "I would rather not."
    world = build()
    assert (world.proposition, bool(world.events)) == ("the congestion charge", True)


def test_habits_go_fifteen_to_a_call_and_fewer_when_cut_off(gateway, model):
    def cut_off_above_eight(asked):
        return completion('{"answers": [', "length") if asked.user.count("Actor ") > 8 else None

    model.intercept = cut_off_above_eight
    cast = [new_member(n, f"Paper {n}", "media", influence=1) for n in range(30)]
    assert {member.influence for member in with_habits(gateway, cast, lambda *_: None)} == {2.5}
    assert sorted(asked.user.count("Actor ") for asked in model.requests) == [7, 7, 8, 8, 15, 15]


def test_a_small_context_is_enough(graphed, model, monkeypatch, request):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", "4096")
    BuildWorld().run(request.getfixturevalue("kit"))
    assert all(member.goals for member in load_world(graphed).cast)
