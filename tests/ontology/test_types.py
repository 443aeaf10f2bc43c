import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.ontology.designer import sampled
from mirofish_core.ontology.files import load_ontology, save_ontology
from mirofish_core.ontology.offline import OfflineDesigner
from mirofish_core.ontology.schema import EntityType
from mirofish_core.ontology.tables import entity_table, from_tables, relation_table
from mirofish_core.pipeline.ontology import MakeOntology
from mirofish_core.workspace.errors import EditConflict, UserError
from mirofish_core.workspace.files import revision

CAMPUS = "Provost Lee Adams closed the library of Larkfield University. A student sued him."
RECALL = "Chief executive Ana Soto said the company had bought its supplier."


def document(text, name="a"):
    return Document(name=name, text=text, language="en")


def names(types):
    return [each.name for each in types]


@pytest.fixture
def sources(project):
    save_document(project, document(CAMPUS))


def test_offline_types_follow_the_documents():
    campus, recall = (OfflineDesigner().design([document(t)], "") for t in (CAMPUS, RECALL))
    assert {"School", "Student"} <= set(names(campus.entity_types)) - set(
        names(recall.entity_types)
    )
    assert "Executive" in names(recall.entity_types)
    assert "ACTS_AGAINST" in names(campus.relation_types)
    assert "OWNS" in names(recall.relation_types)


def test_the_sample_reaches_every_document_and_the_end_of_a_long_one():
    long = document("Filler sentence here. " * 9_000 + "The last word.")
    first, second = sampled([long, document(RECALL, "b")])
    assert 40_000 < len(first.text) + len(second.text) <= 50_000
    assert first.text.endswith("The last word.")
    assert second.text == RECALL


def test_a_models_ontology_is_brought_within_the_rules(model, kit, sources):
    reserved = [{"name": "name"}, {"name": "Created At"}]
    model.answers["ontology_design"] = lambda asked: {
        "entity_types": [
            {"name": "hot topic"},
            {"name": "Person"},
            *({"name": f"shop owner {n}", "attributes": reserved} for n in range(12)),
        ],
        "relation_types": [
            {"name": f"works for {n}", "pairs": [{"source": "Ghost", "target": "Person"}]}
            for n in range(12)
        ],
    }
    ontology = MakeOntology().run(kit)
    expected = [*(f"ShopOwner{n}" for n in range(8)), "Person", "Organization"]
    assert names(ontology.entity_types) == expected
    assert names(ontology.entity_types[0].attributes) == ["entity_name", "entity_created_at"]
    assert names(ontology.relation_types) == [f"WORKS_FOR_{n}" for n in range(10)]
    assert ontology.relation_types[0].pairs == []


def test_a_long_document_fits_a_small_context(model, monkeypatch, request, project):
    monkeypatch.setenv("LLM_CONTEXT_TOKENS", "4096")
    save_document(project, document(f"{CAMPUS} " * 2_000))
    MakeOntology().run(request.getfixturevalue("kit"))
    [asked] = model.requests
    assert len(asked.text) < 8_000
    assert "congestion charge" in asked.user


def test_tables_give_back_the_ontology_with_the_edits(kit, sources):
    ontology = MakeOntology().run(kit)
    entities, relations = entity_table(ontology), relation_table(ontology)
    assert from_tables(entities, relations, ontology) == ontology
    relations.loc[0, "Between"] = "Student > School, Person -> Person"
    pairs = from_tables(entities, relations, ontology).relation_types[0].pairs
    assert pairs == [("Student", "School"), ("Person", "Person")]


def test_an_edit_over_the_limit_is_refused_and_nothing_is_lost(kit, project, sources):
    ontology = MakeOntology().run(kit)
    more = [*ontology.entity_types, *(EntityType(name=f"Kind{n}") for n in range(9))]
    with pytest.raises(UserError, match="the limit is 8"):
        save_ontology(project, ontology.model_copy(update={"entity_types": more}))
    assert load_ontology(project) == ontology


def test_an_edit_outdates_the_graph_and_a_stale_edit_is_refused(kit, project, sources):
    ontology = MakeOntology().run(kit)
    project.mark_built("graph")
    opened = revision(project.ontology_path)
    save_ontology(project, ontology, opened)
    assert not project.is_outdated("graph")
    ontology.entity_types[0].name = "Crowd"
    save_ontology(project, ontology, opened)
    assert project.is_outdated("graph")
    with pytest.raises(EditConflict):
        save_ontology(project, ontology, opened)


def test_the_types_are_designed_without_private_documents(model, kit):
    for name, text in {"news": "Mayor Ann Lee spoke.", "memo": "We will shut the mill."}.items():
        document = Document(name=name, text=text, language="en", private=name == "memo")
        save_document(kit.project, document)
    MakeOntology().run(kit)
    [asked] = model.requests
    assert ("Ann Lee" in asked.text, "the mill" in asked.text) == (True, False)
