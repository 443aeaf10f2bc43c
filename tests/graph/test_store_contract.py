"""What both stores must do. Zep is the real SDK, talking to a stand-in on loopback."""

from datetime import date

import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.graph.planning import OfflinePlanner
from mirofish_core.graph.retrieval import Retriever
from mirofish_core.workspace.errors import UserError
from tests.support.graphs import (
    ACTORS,
    LINKS,
    STATEMENTS,
    SampleExtractor,
    build_sample,
    sample_documents,
    sample_layer,
)

PLAN, UPDATE = sample_documents()


def links(store):
    return [(f.source, f.relation, f.target, f.valid_at) for f in store.local.facts()]


def ids(store):
    return {entity.id for entity in store.local.entities()}


def contents(store):
    graph = store.local
    return {e.id: e for e in graph.entities()}, graph.facts(), graph.statements()


def test_a_build_holds_every_actor_fact_and_statement(store):
    built = build_sample(store)
    assert ids(store) == {actor[0] for actor in ACTORS}
    assert links(store) == [(s, r, t, day) for s, r, t, _, day in LINKS]
    assert [(s.entity, s.kind, s.words) for s in store.local.statements()] == STATEMENTS
    assert (built.entities, built.facts, built.expired) == (12, 8, 1)
    assert store.local.entities()[0].name == "Elena Ruiz"


def test_every_fact_cites_the_exact_sentence_it_came_from(store):
    build_sample(store)
    texts = {document.name: document.text for document in sample_documents()}
    for fact, (*_, cue, _) in zip(store.local.facts(), LINKS, strict=True):
        assert texts[fact.span.document][fact.span.start : fact.span.end] == fact.span.text
        assert cue in fact.span.text and fact.span.text.count(".") == 1


def test_a_contradicted_fact_expires_and_is_kept(store):
    build_sample(store)
    backing, condemning, undated = store.local.facts("union")
    assert (backing.current, condemning.current) == (False, True)
    assert (backing.invalid_at, backing.replaced_by) == (date(2025, 6, 20), condemning.id)
    assert store.local.facts("union", as_of=date(2025, 3, 3)) == [undated]
    assert store.local.facts("union", as_of=date(2025, 4, 1)) == [backing, undated]
    assert store.local.facts("union", as_of=date(2025, 6, 20)) == [condemning, undated]


def test_a_later_document_is_read_alone(store):
    reader = SampleExtractor()
    build_sample(store, [PLAN], reader)
    assert "okafor" not in ids(store)
    build_sample(store, [PLAN, UPDATE], reader)
    stepwise = contents(store)
    build_sample(store, [PLAN, UPDATE], reader)
    assert reader.read == [["plan.txt"], ["update.txt"]]
    assert contents(store) == stepwise
    build_sample(store, afresh=True)
    assert contents(store)[1:] == stepwise[1:]


def test_a_removed_document_takes_what_came_from_it(store):
    build_sample(store, [PLAN])
    alone = contents(store)
    build_sample(store)
    build_sample(store, [PLAN])
    assert contents(store) == alone
    assert all(fact.current for fact in store.local.facts())
    assert store.search("Okafor condemned", None, 10).keys == []


def test_no_summary_outlives_its_document(store):
    build_sample(store)
    build_sample(store, [UPDATE])
    assert "has led" not in store.local.entity_named("Ruiz").summary


def test_documents_with_no_actors_stop_the_build_and_change_nothing(store):
    build_sample(store)
    before = contents(store)
    weather = Document(name="weather.txt", text="It rained all week. " * 20, language="en")
    with pytest.raises(UserError, match="No people, organisations or groups were found"):
        build_sample(store, [weather])
    assert contents(store) == before


@pytest.mark.parametrize("afresh", [False, True])
def test_edits_outlast_further_reading(store, editor, afresh):
    build_sample(store, [PLAN])
    editor.update("ruiz", name="The Mayor", type="Expert", summary="Mine.")
    editor.merge("becker", ["traders"])
    editor.remove("union")
    added = editor.add("Cycling Club", "Association")
    build_sample(store, afresh=afresh)
    mayor = store.local.entity_named("Elena Ruiz")
    assert (mayor.name, mayor.type, mayor.summary) == ("The Mayor", "Expert", "Mine.")
    assert {added.id, "okafor"} <= ids(store) and not {"union", "traders"} & ids(store)
    assert not {"union", "traders"} & {end for link in links(store) for end in link}


def test_a_runs_facts_stay_apart_from_the_sources_and_from_other_runs(store):
    build_sample(store)
    before = contents(store)
    for run in ("run-1", "run-1", "run-2"):
        store.remember(sample_layer(run))
    assert contents(store) == before
    assert store.local.facts(run="run-1") == sample_layer("run-1").facts
    assert store.local.runs() == ["run-1", "run-2"]
    assert not Retriever(store, OfflinePlanner()).quick_search("boycott").facts
    [found] = Retriever(store, OfflinePlanner(), run="run-2").quick_search("boycott").facts
    assert found.run == "run-2"


def test_no_rebuild_or_edit_loses_a_runs_facts(store, editor):
    build_sample(store)
    store.remember(sample_layer())
    editor.merge("council", ["ruiz"])
    build_sample(store, [UPDATE], afresh=True)
    assert store.local.facts(run="run-1") == sample_layer().facts
    assert "becker" not in ids(store)
    assert {"becker", "ruiz"} <= {entity.id for entity in store.local.entities("run-1")}


def test_search_finds_facts_and_statements_but_nothing_removed(store, editor):
    build_sample(store)
    searcher = Retriever(store, OfflinePlanner())
    assert searcher.quick_search("who teaches?").facts[0].source == "nair"
    assert searcher.quick_search("retail parks").statements[0].entity == "becker"
    assert not searcher.quick_search("teaches").notices
    editor.remove("nair")
    assert not searcher.quick_search("teaches").entities
