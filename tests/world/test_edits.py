import json

import pytest

from mirofish_core.api import graph
from mirofish_core.api import world as api
from mirofish_core.pipeline import world as step
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.building import Builder
from mirofish_core.world.casting import new_member
from mirofish_core.world.changes import (
    amended,
    changed,
    free_id,
    with_argument,
    with_cast,
    with_member,
    with_segment,
)
from mirofish_core.world.edits import Draft, Edits
from mirofish_core.world.files import load_world, load_world_to_run, staleness
from mirofish_core.world.schema import Event, Segment
from tests.support.commands import invoke
from tests.support.worlds import sample_world
from tests.world.test_tables import EXAMPLE_POLL


@pytest.fixture
def built(graphed, readers, kit):
    BuildWorld().run(kit)
    return graphed


def edit_everything(world):
    world = with_member(world, amended(world.member("Nair"), name="Dr P. Nair", stance=-0.9))
    world = with_member(world, new_member(free_id(world.cast), "Ada Obi", "media"))
    world = with_cast(world, [member for member in world.cast if member.name != "Tom Becker"])
    world = with_segment(world, Segment(name="Cyclists", share=0.1, concerns=["safe roads"]))
    return changed(
        world,
        events=[Event(hour=3, agent="Dr P. Nair", text="I have changed my mind.")],
        clock={"hours": 24, "start_hour": 18},
        twitter={"echo_chamber": 0.9},
    )


def test_building_again_keeps_every_edit_and_says_so(built, kit):
    edited = api.edit_world(built.id, edit_everything)
    for _ in range(2):
        BuildWorld().run(kit)
        world = load_world(built)
        assert [(m.id, m.name) for m in world.cast] == [(m.id, m.name) for m in edited.cast]
        assert (world.member("Dr P. Nair").stance, world.proposition) == (-0.9, edited.proposition)
        shares = [[(s.name, s.share) for s in each.crowd.segments] for each in (world, edited)]
        assert shares[0] == shares[1]
        assert [event.text for event in world.events] == ["I have changed my mind."]
        assert (world.clock, world.platforms) == (edited.clock, edited.platforms)
    assert all("Cyclists" in argument.lines for argument in world.arguments)
    assert any("Your edits were kept" in notice for notice in kit.progress.notices)


def test_what_a_quoted_poll_sets_is_not_taken_for_an_edit(graphed, readers, kit, monkeypatch):
    def polled(builder, world, segments):
        return [segment.model_copy(update={"size_assumed": True}) for segment in segments]

    monkeypatch.setattr(Builder, "_polled", polled)
    for _ in range(2):
        BuildWorld().run(kit)
    assert not any("Your edits" in notice for notice in kit.progress.notices)


def test_a_build_killed_between_its_two_files_ends_the_same(built, kit, monkeypatch):
    api.edit_world(built.id, edit_everything)
    with monkeypatch.context() as patch:
        patch.setattr(step, "save_draft", lambda *_: None)
        BuildWorld().run(kit)
    unbroken = built.world_path.read_bytes()
    BuildWorld().run(kit)
    assert built.world_path.read_bytes() == unbroken


def test_actors_keep_their_ids_when_the_graph_changes():
    old = [new_member(0, "Ana", entity="a"), new_member(1, "Bo", entity="b")]
    fresh = [new_member(0, "Cy", entity="c"), new_member(1, "Bo Lee", entity="b", bio="New.")]
    edits = Edits(Draft(cast=old), Draft(cast=[old[0], amended(old[1], stance=1)]))
    cast = edits.cast(edits.numbered(fresh), {"b", "c"})
    assert [(m.id, m.name, m.stance) for m in cast] == [(2, "Cy", 0), (1, "Bo Lee", 1)]


def test_the_commands_import_and_export(built, tmp_path):
    poll = json.loads(invoke("segments", built.id, "--import", EXAMPLE_POLL, "--json").stdout)
    assert (poll[0]["name"], poll[0]["oppose"], poll[0]["origin"]) == ("Commuters", 0.61, "poll")
    before = built.world_path.read_bytes()
    invoke("cast", built.id, "--export", tmp_path / "cast.xlsx")
    cast = json.loads(invoke("cast", built.id, "--import", tmp_path / "cast.xlsx", "--json").stdout)
    assert {"id", "name", "aliases", "type", "stance"} <= set(cast[0])
    assert built.world_path.read_bytes() == before
    assert "the congestion charge" in invoke("world", built.id).stdout


def test_a_bad_import_gives_one_message_and_changes_nothing(built, tmp_path):
    (tmp_path / "cast.csv").write_text("Name,Stance\nAda,1\nBo,sideways\n")
    before = built.world_path.read_bytes()
    result = invoke("cast", built.id, "--import", tmp_path / "cast.csv")
    assert (result.exit_code, "cast.csv, row 3" in result.stderr) == (1, True)
    assert built.world_path.read_bytes() == before


def rebuilt(project, kit):
    BuildWorld().run(kit)
    return load_world(project)


def with_stance(world, name, stance):
    return with_member(world, amended(world.member(name), stance=stance))


def test_a_new_question_keeps_the_old_world_whole_until_it_is_built(built, kit):
    api.import_segments(built.id, EXAMPLE_POLL)
    before = api.edit_world(built.id, lambda world: with_stance(world, "Priya Nair", -1))
    api.question(built.id, meaning=["the bus lanes"])
    assert load_world_to_run(built) == before
    assert "the question" in staleness(built)
    world = rebuilt(built, kit)
    assert (world.proposition, world.opinion_is_known) == ("the bus lanes", False)
    assert world.member("Priya Nair").stance_origin != "edited"
    assert "were not carried over" in " ".join(kit.progress.notices)
    assert not staleness(built)


def test_a_proposition_changed_by_hand_cannot_be_run_on_the_old_stances(built, kit):
    api.edit_world(built.id, lambda world: changed(world, proposition="the bus lanes"))
    with pytest.raises(UserError, match="Build the world again"):
        load_world_to_run(built)
    assert rebuilt(built, kit).question.proposition == "the bus lanes"


def test_a_reversed_question_mirrors_every_side(built, kit):
    before = load_world(built)
    api.question(built.id, "What if the council does not bring in the congestion charge?")
    world = rebuilt(built, kit)
    assert any(member.stance for member in before.cast)
    assert [-m.stance for m in world.cast] == [m.stance for m in before.cast]


def test_an_edited_actor_leaves_the_cast_with_its_entity(built, kit):
    api.edit_world(built.id, lambda w: with_stance(with_stance(w, "Nair", -1), "Becker", 1))
    graph.merge_entities(built.id, "Northbridge Traders Association", "Tom Becker")
    graph.remove_entity(built.id, "Priya Nair")
    names = [member.name for member in rebuilt(built, kit).cast]
    assert "Priya Nair" not in names
    assert len({"Tom Becker", "Northbridge Traders Association"} & set(names)) == 1


def test_a_group_added_to_the_graph_joins_even_a_polled_crowd(built, kit):
    api.import_segments(built.id, EXAMPLE_POLL)
    graph.add_entity(built.id, "Canal boat owners", "Person", group=True)
    for _ in range(2):
        assert "Canal boat owners" in [s.name for s in rebuilt(built, kit).crowd.segments]


def test_a_graph_edit_during_a_build_leaves_the_world_out_of_date(built, kit, monkeypatch):
    monkeypatch.setattr(step, "save_draft", lambda *_: built.mark_edited("graph"))
    BuildWorld().run(kit)
    assert built.is_outdated("world")


def test_edits_to_the_arguments_are_kept(built, kit):
    first, second = load_world(built).arguments[:2]

    def edit(world):
        world = with_argument(world, 0, stance=-0.7)
        world = with_argument(world, None, text="The cameras will track us.", stance=-0.7)
        return changed(world, arguments=[a for a in world.arguments if a.text != second.text])

    api.edit_world(built.id, edit)
    for _ in range(2):
        sides = {argument.text: argument.side for argument in rebuilt(built, kit).arguments}
        assert sides[first.text] == sides["The cameras will track us."] == "oppose"
        assert second.text not in sides


def test_a_speakers_points_follow_their_corrected_side():
    world = sample_world()
    speaker = next(a.speaker for a in world.arguments if a.side == "oppose" and a.speaker)
    for argument in world.arguments:
        argument.stance = argument.appraisal.stance
    corrected = with_stance(world, speaker, 0.6)
    moved = [b for a, b in zip(world.arguments, corrected.arguments, strict=True) if a != b]
    assert moved and {(a.speaker, a.side) for a in moved} == {(speaker, "support")}
