import json

import pytest

from mirofish_core.api import world as api
from mirofish_core.pipeline import world as step
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.world.casting import new_member
from mirofish_core.world.changes import (
    amended,
    changed,
    free_id,
    with_cast,
    with_member,
    with_segment,
)
from mirofish_core.world.edits import Draft, Edits
from mirofish_core.world.files import load_world
from mirofish_core.world.schema import Event, Segment
from tests.support.commands import invoke
from tests.world.test_tables import EXAMPLE_POLL


@pytest.fixture
def built(graphed, senses, kit):
    BuildWorld().run(kit)
    return graphed


def edit_everything(world):
    world = with_member(world, amended(world.member("Nair"), name="Dr P. Nair", stance=-0.9))
    world = with_member(world, new_member(free_id(world.cast), "Ada Obi", "media"))
    world = with_cast(world, [member for member in world.cast if member.name != "Tom Becker"])
    world = with_segment(world, Segment(name="Cyclists", share=0.1, concerns=["safe roads"]))
    return changed(
        world,
        proposition="the town centre toll",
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
    assert "the town centre toll" in world.member("Clean Air Now").goals
    assert all("Cyclists" in argument.lines for argument in world.arguments)
    assert any("Your edits were kept" in notice for notice in kit.progress.notices)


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
    cast = edits.cast(edits.numbered(fresh))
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
