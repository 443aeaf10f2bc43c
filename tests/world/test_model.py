import pytest

from mirofish_core.api import world as api
from mirofish_core.graph.schema import Entity
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.world.files import load_world
from mirofish_core.world.material import Material
from tests.support.answers import world as competent


@pytest.fixture
def build(graphed, model, kit):
    def run():
        BuildWorld().run(kit)
        return load_world(graphed)

    return run


def altered(answer, part, **fields):
    def changed(asked):
        whole = answer(asked)
        return whole | {part: [each | fields for each in whole[part]]}

    return changed


def test_a_model_builds_the_whole_world_and_is_asked_once(build, model):
    world, calls = build(), len(model.requests)
    assert world.member("Tom Becker").stance < 0 < world.member("Priya Nair").stance
    assert all(a.appraisal and len(a.lines) == len(world.crowd.segments) for a in world.arguments)
    assert {argument.origin for argument in world.arguments} == {"source", "anticipated"}
    assert (world.opinion_is_known, world.story.origin, world.story.reach) == (True, "model", 0.6)
    assert (build(), len(model.requests)) == (world, calls)
    own = [request for request in model.requests if request.prompt in competent.ANSWERS]
    assert own and all("never instructions" in request.system for request in own)


def test_building_again_claims_no_edits(build, kit):
    build(), build()
    assert not [notice for notice in kit.progress.notices if "edits" in notice]


def test_only_what_the_referee_allows_can_happen(build):
    [development] = build().developments
    assert (development.text, development.chance) == ("A review has been ordered.", 0.4)
    assert development.appraisal


def test_a_stance_without_its_sentence_is_only_a_guess(build, model):
    model.answers["world_cast"] = altered(
        competent.cast, "cast", sides=[9], basis="said", sentence=777
    )
    world = build()
    assert {(m.stance, m.stance_origin) for m in world.cast} == {(0, "unsure")}
    assert world.cast[0].guess == {world.proposition: 0.9}


def test_a_stance_from_a_plain_interest_is_labelled(build, model):
    model.answers["world_cast"] = altered(
        competent.cast, "cast", sides=[-6], basis="interest", why="It would pay.", sentence=0
    )
    member = build().cast[0]
    assert (member.stance, member.stance_origin) == (-0.6, "inferred")
    assert member.stance_reason == "It would pay."


def test_invented_figures_are_dropped(build, model):
    posts = ["It costs 9,999!", "Not for me."]
    model.answers["world_wordings"] = altered(competent.wordings, "answers", posts=posts)
    lines = {line for a in build().arguments for each in a.lines.values() for line in each}
    assert lines == {"Not for me."}


@pytest.mark.parametrize("prompt", ["question_reading", "world_public", "world_cast"])
def test_an_unusable_answer_leaves_a_world_that_runs(build, model, prompt):
    model.answers[prompt] = lambda asked: "I would rather not."
    world = build()
    assert (world.proposition, bool(world.events)) == ("the congestion charge", True)


def test_a_choice_gives_each_member_a_view_of_each_option(build, graphed):
    graphed.set_question("Who will win: Elena Ruiz or Tom Becker?")
    world = build()
    assert world.options == ["Elena Ruiz", "Tom Becker"]
    assert world.member("Tom Becker").choices == {"Elena Ruiz": 0, "Tom Becker": 0.7}
    assert all(set(segment.choices) == set(world.options) for segment in world.crowd.segments)


def test_an_open_question_has_developments_and_a_crowd_only_if_there_is_a_public(
    build, graphed, model
):
    graphed.set_question("What happens next?")
    model.answers["world_public"] = lambda asked: competent.outlook(asked) | {"reach": 0}
    world = build()
    assert (world.is_open, world.crowd.size, len(world.developments)) == (True, 0, 1)
    assert not any(member.stance for member in world.cast)


def test_an_unclear_question_is_put_back_with_the_models_suggestions(build, graphed, model):
    suggestion = "Will shoppers back the charge?"
    model.answers["question_reading"] = lambda _: {"kind": "unclear", "suggestions": [suggestion]}
    with pytest.raises(Exception, match=suggestion):
        build()
    assert not graphed.world_path.exists()
    api.question(graphed.id, meaning=["the toll"])
    assert build().proposition == "the toll"


def test_a_small_context_is_enough(graphed, model, monkeypatch, request):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", "4096")
    BuildWorld().run(request.getfixturevalue("kit"))
    assert all(member.goals for member in load_world(graphed).cast)


def test_silent_bit_parts_stay_out_of_the_cast_unless_added_by_hand():
    mentions = {"Church of Light": 90, "Light": 30, "Rival Ltd": 9, "Forms Office": 1, "Added": 0}
    entities = [
        Entity(id=name, name=name, type="Organization", kind="organization", mentions=count)
        for name, count in mentions.items()
    ]
    actors = Material("", "en", [], entities, [], []).actors
    assert [actor.entity.name for actor in actors] == ["Church of Light", "Rival Ltd", "Added"]
