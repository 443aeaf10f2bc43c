import pytest

from mirofish_core.api import graph as api
from mirofish_core.pipeline.graph_edits import graph_editor
from mirofish_core.workspace.errors import EditConflict, UserError
from tests.support.graphs import SampleExtractor, build_sample


@pytest.fixture
def editor(project, graph):
    with graph_editor(project) as editor:
        yield editor


def words(graph, entity):
    return [statement.words for statement in graph.statements(entity)]


def test_an_edit_puts_the_world_out_of_date(project, graph):
    project.mark_built("world")
    api.edit_entity(project.id, "mayor ruiz", name="Elena M. Ruiz")
    assert project.is_outdated("world") and not project.is_outdated("graph")
    assert graph.entity_named("Elena Ruiz").name == "Elena M. Ruiz"


def test_a_second_tab_cannot_overwrite_the_first_unseen(project, graph):
    opened_at = graph.revision
    with graph_editor(project, opened_at) as first, graph_editor(project, opened_at) as second:
        first.update("nair", summary="First.")
        with pytest.raises(EditConflict):
            second.update("nair", summary="Second.")
    assert graph.entity_named("Nair").summary == "First."


def test_retyping_sets_whether_it_is_a_person_an_organisation_or_a_group(editor):
    assert editor.update("becker", type="media").kind == "organization"
    assert editor.update("becker", group=True).kind == "group"
    assert editor.update("shops", type="Expert", group=False).kind == "person"


def test_merging_moves_facts_and_hides_those_between_the_two(editor, graph):
    merged = editor.merge("union", ["okafor"])
    assert merged.aliases == ["Sam Okafor", "Okafor"] and merged.mentions == 5
    assert "The charge is a tax on working people" in words(graph, "union")
    assert [fact.relation for fact in graph.facts("union")] == ["SUPPORTS", "OPPOSES"]


def test_splitting_undoes_a_merge_exactly(editor, graph):
    before = graph.entities(), graph.facts(), graph.statements()
    editor.merge("union", ["okafor", "drivers"])
    editor.split("union", ["Taxi drivers"])
    editor.split("union", ["sam okafor"])
    assert (graph.entities(), graph.facts(), graph.statements()) == before


def test_a_merge_can_be_split_after_the_documents_were_read_as_one_actor(editor, graph):
    class Conflating(SampleExtractor):
        def extract(self, *arguments):
            found = super().extract(*arguments)
            found.entities = [entity for entity in found.entities if entity.id != "nair"]
            for statement in found.statements:
                statement.entity = statement.entity.replace("nair", "becker")
            return found

    own = words(graph, "nair"), words(graph, "becker")
    editor.merge("becker", ["nair"])
    build_sample(graph, extractor=Conflating(), afresh=True)
    editor.split("becker", ["Priya Nair"])
    assert (words(graph, "nair"), words(graph, "becker")) == own


def test_a_split_takes_the_sentences_with_its_name_and_the_pronouns_after_them(editor, graph):
    new = editor.split("ruiz", ["Mayor Ruiz"])
    assert words(graph, new.id) == [
        "The charge will clean our air and pay for new buses",
        "residents on low incomes will get a discount",
    ]
    assert graph.entity_named("Elena Ruiz").aliases == ["Ruiz"]
    assert (new.mentions, len(graph.facts("ruiz"))) == (2, 2)


def test_an_added_entity_has_the_sentences_that_name_it_in_every_build(editor, graph):
    added = editor.add("Residents on low incomes", "Person", group=True)
    expected = ["She added that residents on low incomes will get a discount."]
    assert (added.mentions, words(graph, added.id)) == (1, expected)
    build_sample(graph, afresh=True)
    assert words(graph, added.id) == expected


def test_a_removed_entity_can_be_restored_with_its_facts(editor, graph):
    before = graph.entities(), graph.facts()
    editor.remove("council")
    assert len(graph.facts()) == 5 and not words(graph, "council")
    editor.restore("council")
    assert (graph.entities(), graph.facts()) == before


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda e: e.add("  ", "Person"), "Give a name"),
        (lambda e: e.add("tom becker", "Person"), "already in the graph"),
        (lambda e: e.update("nair", name="Tom Becker"), "merge them"),
        (lambda e: e.update("nair", name="Dr Nair", type="Wizard"), "Choose from: Official"),
        (lambda e: e.merge("nair", ["nair"]), "at least one other"),
        (lambda e: e.merge("nair", ["becker", "nobody"]), "no longer in the graph"),
        (lambda e: e.split("nair", ["Becker"]), "other names of Priya Nair"),
        (lambda e: e.restore("nair"), "not among those removed"),
    ],
)
def test_a_refused_edit_says_why_and_changes_nothing(project, editor, graph, edit, message):
    before = graph.entities(), graph.revision, project.info()
    with pytest.raises(UserError, match=message):
        edit(editor)
    assert (graph.entities(), graph.revision, project.info()) == before
