import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents
from mirofish_core.graph.schema import Entity, Statement
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.files import load_world
from mirofish_core.world.material import Material
from tests.support.stories import authored


@pytest.fixture
def world(graphed, readers, kit):
    BuildWorld().run(kit)
    return load_world(graphed)


def test_the_world_needs_a_graph(kit):
    with pytest.raises(UserError, match="Build the graph first"):
        BuildWorld().run(kit)


def test_every_stance_rests_on_a_sentence_of_the_sources(world, graphed):
    texts = {document.name: document.text for document in load_documents(graphed)}
    for member in world.cast:
        assert bool(member.stance_source) == (member.stance_origin in ("read", "unsure"))
        if source := member.stance_source:
            assert texts[source.document][source.start : source.end] == source.text
    assert world.member("Clean Air Now").stance > 0
    assert world.member("Northbridge University").stance_origin == "not stated"


def test_groups_become_the_crowd_and_never_the_cast(world):
    names = [segment.name for segment in world.crowd.segments]
    assert {"Shop owners", "Taxi drivers"} <= set(names)
    assert names[-1] == "General public"
    assert not {member.name for member in world.cast} & set(names)
    assert {segment.origin for segment in world.crowd.segments} == {"assumed"}
    assert sum(segment.share for segment in world.crowd.segments) == pytest.approx(1)


def test_roles_set_habits_and_relations_become_follows(world):
    courier, nair = world.member("Northbridge Courier"), world.member("Priya Nair")
    assert (courier.role, courier.activity, courier.reply_delay) == ("media", 0.5, (5, 30))
    assert (nair.role, nair.influence) == ("expert", 2.0)
    assert world.member("Northbridge University").id in nair.follows


def test_personas_differ(world):
    assert len({(member.bio, member.goals, member.voice) for member in world.cast}) == len(
        world.cast
    )


def test_the_crowd_never_claims_a_speakers_experience(world):
    [own] = [argument for argument in world.arguments if "our customers" in argument.text]
    assert world.member(own.speaker).name == "Tom Becker"
    for lines in own.lines.values():
        assert len(set(lines)) > 1
        assert all("Tom Becker" in line and f"“{own.text}”" in line for line in lines)


def test_building_again_gives_the_same_bytes(world, graphed, kit):
    first = graphed.world_path.read_bytes()
    BuildWorld().run(kit)
    assert graphed.world_path.read_bytes() == first
    assert not any("edits" in notice for notice in kit.progress.notices)


def test_in_a_language_it_cannot_read_it_asks_for_stances(graphed, readers, kit):
    readers.quick.languages = ()
    BuildWorld().run(kit)
    assert {(m.stance, m.stance_origin) for m in load_world(graphed).cast} == {(0, "unreadable")}
    assert any("Set their stances" in notice for notice in kit.progress.notices)
    assert not readers.quick.asked


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "Ana Paz a lancé une pétition contre le nouveau péage du centre de la ville."),
        ("es", "Ana Paz ha lanzado una petición contra el nuevo peaje del centro de la ciudad."),
        ("zh", "Ana Paz发起了请愿，反对市中心的拥堵收费，因为票价已经很高。"),
        ("en", "Ana Paz"),
    ],
)
def test_the_thinnest_material_in_any_language_gives_a_world(readers, language, text):
    document = Document(name="a.txt", text=text, language=language)
    deed = Statement(entity="a", kind="did", span=document.span(0, len(text)), words=text)
    actor = Entity(id="a", name="Ana Paz", type="Person", kind="person")
    world = authored(Material("", language, [document], [actor], [], [deed]), "the toll", readers)
    assert (world.language, world.cast[0].name) == (language, "Ana Paz")
    assert all(argument.text == text for argument in world.arguments)
