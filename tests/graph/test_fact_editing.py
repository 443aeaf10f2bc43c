from datetime import date

import pytest

from mirofish_core.api import graph as api
from mirofish_core.graph.fact_editing import FactEditor
from mirofish_core.graph.schema import DocumentChange, Extraction
from mirofish_core.workspace.errors import UserError
from tests.support.graphs import build_sample, sample_ontology


def ids(graph):
    return {fact.id for fact in graph.facts()}


def test_edited_facts_outlast_a_fresh_reading(project, graph):
    wrong, unwanted, *_ = graph.facts()
    project.mark_built("world")
    corrected = api.add_fact(project.id, "Nair", "opposes", "Elena Ruiz", replaces=wrong.id)
    added = api.add_fact(project.id, "Nair", "SUPPORTS", "Taxi Union", text="She drove a rickshaw.")
    api.remove_fact(project.id, unwanted.id)
    assert project.is_outdated("world") and corrected.span == wrong.span
    build_sample(graph, afresh=True)
    assert {corrected.id, added.id} <= ids(graph) and not {wrong.id, unwanted.id} & ids(graph)
    assert added in graph.passages(graph.search("rickshaw", None, 3).keys).values()


def test_a_correction_leaves_with_its_document(project, graph):
    wrong = graph.facts()[0]
    api.add_fact(project.id, "Nair", "opposes", "Elena Ruiz", replaces=wrong.id)
    added = api.add_fact(project.id, "Nair", "supports", "Taxi Union")
    gone = list(graph.documents())
    reading = DocumentChange(documents=[], fingerprints={}, gone=gone, extraction=Extraction())
    graph.take_in(reading, sample_ontology())
    assert ids(graph) == {added.id}
    assert {entity.id for entity in graph.entities()} == {added.source, added.target}


def test_what_a_removed_fact_overturned_holds_again_and_it_can_be_restored(project, graph):
    [expired] = [fact for fact in graph.facts() if fact.replaced_by]
    api.remove_fact(project.id, expired.replaced_by)
    with api.graph_editor(project) as editor:
        facts = FactEditor(editor)
        assert facts.fact(expired.id).current
        facts.restore(facts.removed()[0].id)
    assert expired.replaced_by in ids(graph)


@pytest.mark.parametrize(
    ("link", "more", "message"),
    [
        (("Nair", "adores", "Taxi Union"), {}, "not a relation"),
        (("Nair", "supports", "Nair"), {}, "two different"),
        (("Nair", "supports", "Taxi Union"), {"replaces": "none"}, "not in the graph"),
        (
            ("Nair", "supports", "Taxi Union"),
            {"valid_at": date(2025, 2, 1), "invalid_at": date(2025, 1, 1)},
            "end before",
        ),
    ],
)
def test_a_refused_fact_says_why_and_changes_nothing(project, graph, link, more, message):
    before = graph.facts()
    with pytest.raises(UserError, match=message):
        api.add_fact(project.id, *link, **more)
    assert graph.facts() == before
