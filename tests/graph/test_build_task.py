import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import remove_document, save_document
from mirofish_core.graph.schema import Extraction
from mirofish_core.models.spending import Estimate
from mirofish_core.ontology.files import save_ontology
from mirofish_core.ontology.schema import RelationType
from mirofish_core.pipeline.graph import BuildGraph
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import write_model
from tests.support.graphs import SampleExtractor, sample_documents, sample_ontology

WEATHER = Document(name="weather.txt", text="It rained all week. " * 20, language="en")


@pytest.fixture
def reader(monkeypatch):
    reader = SampleExtractor()
    monkeypatch.setattr("mirofish_core.pipeline.graph.extractor", lambda kit: reader)
    return reader


def start(project, *documents):
    for document in documents:
        save_document(project, document)
    write_model(project.ontology_path, sample_ontology())
    project.mark_built("sources")
    project.mark_built("ontology")


def test_documents_with_no_actors_give_one_message_and_keep_the_earlier_steps(project, kit, reader):
    start(project, WEATHER)
    with pytest.raises(UserError, match="nobody to simulate"):
        BuildGraph().run(kit)
    assert project.is_built("ontology") and not project.is_built("graph")
    start(project, *sample_documents())
    assert BuildGraph().run(kit).entities == 12 and project.is_built("graph")


def test_building_an_unchanged_graph_reads_nothing_and_leaves_the_world_fresh(
    project, kit, graph, reader
):
    project.mark_built("world")
    assert BuildGraph().run(kit).read == reader.read == []
    assert not project.is_outdated("world")


def test_reading_again_puts_the_world_out_of_date(project, kit, graph, reader):
    project.mark_built("world")
    BuildGraph(afresh=True).run(kit)
    assert project.is_outdated("world") and not project.is_outdated("graph")


def test_removing_a_document_needs_no_reading(project, kit, graph, reader):
    remove_document(project, "update.txt")
    assert project.is_outdated("graph")
    assert BuildGraph().run(kit).facts == 6
    assert reader.read == [] and not project.is_outdated("graph")


def test_a_changed_ontology_has_everything_read_again(project, kit, graph, reader):
    ontology = sample_ontology()
    ontology.relation_types.append(RelationType(name="FUNDS"))
    save_ontology(project, ontology)
    assert BuildGraph().run(kit).read == ["plan.txt", "update.txt"]


def test_unsupported_facts_are_counted_for_the_user(project, kit, graph, reader):
    save_document(project, WEATHER)
    reader.extract = lambda *_: Extraction(dropped=3)
    BuildGraph().run(kit)
    assert kit.progress.notices[0].startswith("3 of the facts")


def test_the_estimate_is_for_the_unread_documents_only(project, graph, monkeypatch):
    monkeypatch.setattr(
        "mirofish_core.pipeline.graph.estimate_extraction", lambda unread: Estimate(len(unread))
    )
    save_document(project, WEATHER)
    assert BuildGraph().estimate(project).calls == 1
    assert BuildGraph(afresh=True).estimate(project).calls == 3
