import time
from datetime import date

import pytest
from zep_cloud.core.api_error import ApiError

from mirofish_core.api import graph as api
from mirofish_core.api import projects
from mirofish_core.documents.chunks import chunks
from mirofish_core.documents.schema import Document
from mirofish_core.graph.building import build_graph, plan_reading
from mirofish_core.graph.planning import OfflinePlanner
from mirofish_core.graph.retrieval import Retriever
from mirofish_core.graph.zep.client import explained
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.ontology.schema import Attribute, EntityType, RelationType
from mirofish_core.pipeline.run_options import RunOptions
from mirofish_core.pipeline.stores import graph_store
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.errors import UserError
from tests.support.graphs import (
    SampleExtractor,
    build_sample,
    sample_documents,
    sample_layer,
    sample_ontology,
    save_sample_graph,
)
from tests.support.zep import Finding, Refused

PLAN, UPDATE = sample_documents()
CHUNKS = [piece.text for document in (PLAN, UPDATE) for piece in chunks(document)]
REQUESTS_IN_A_BUILD = 10


@pytest.fixture
def store(zep, kit):
    return graph_store(kit)


@pytest.fixture
def waits(monkeypatch):
    """The seconds that were slept, at no cost."""
    slept = []
    monkeypatch.setattr(time, "sleep", lambda seconds: seconds and slept.append(seconds))
    return slept


def refusing(wanted, refusal, times=1_000):
    refusals = [refusal] * times

    def hook(request):
        if wanted in request and refusals:
            raise refusals.pop()

    return hook


def test_the_ontology_is_set_within_the_limits_before_any_text_is_sent(zep, store):
    ontology = sample_ontology()
    attributes = [Attribute(name=name) for name in ["name", *"abcdefghijkl"]]
    ontology.entity_types += [EntityType(name=f"Kind{c}", attributes=attributes) for c in "ABCDEF"]
    ontology.relation_types += [RelationType(name=f"LINK_{c}") for c in "ABCDEFGH"]
    build_graph(store, plan_reading([PLAN], ontology, {}), SampleExtractor(), Unwatched())
    [graph] = zep.graphs.values()
    assert {"Person", "Organization"} <= {each.name for each in graph["ontology"].entity_types}
    assert zep.requests.index("PUT graphs/*/ontology") < zep.requests.index("POST batches")


def test_a_plan_that_takes_fewer_types_still_gets_a_graph(zep, store, kit):
    zep.most_types, ontology = 5, sample_ontology()
    ontology.relation_types += [RelationType(name=f"LINK_{c}") for c in "ABCDEF"]
    build_graph(store, plan_reading([PLAN], ontology, {}), SampleExtractor(), Unwatched())
    [graph] = zep.graphs.values()
    assert len(graph["ontology"].edge_types) == 5
    assert "5 of each kind" in "".join(kit.progress.notices)


def test_a_forbidden_request_gives_zeps_reason_and_does_not_blame_the_key():
    refused = Refused(403, "episode limit reached")
    with pytest.raises(UserError, match="episode limit reached"), explained():
        raise ApiError(status_code=403, body=refused.body)


def test_a_changed_ontology_replaces_the_graph(zep, store):
    build_sample(store)
    [first], ontology = zep.graphs, sample_ontology()
    ontology.relation_types.append(RelationType(name="FUNDS"))
    plan = plan_reading([PLAN], ontology, store.documents())
    build_graph(store, plan, SampleExtractor(), Unwatched())
    assert first not in zep.graphs
    assert zep.texts() == [[piece.text for piece in chunks(PLAN)]]


def test_a_long_document_goes_in_requests_of_the_allowed_size(zep, store):
    zep.largest_page = 100
    filler = "\n\n".join(f"Paragraph {n}. " + "Nothing happened. " * 25 for n in range(400))
    build_sample(store, [PLAN, Document(name="long.txt", text=filler, language="en")])
    assert zep.requests.count("POST batches/*/items") == 2
    assert len(zep.received) == len(set(zep.received)) > 400


@pytest.mark.parametrize("seconds", [7, 150])
def test_a_rate_limit_is_waited_out_for_as_long_as_zep_asks(zep, store, waits, seconds):
    zep.before = refusing("items", Refused(429, Retry_After=seconds), times=3)
    assert build_sample(store).facts == 8
    assert sum(waits) == 3 * seconds
    assert zep.received == CHUNKS


@pytest.mark.parametrize("keys_remembered", [True, False])
@pytest.mark.parametrize("lost_reply", range(REQUESTS_IN_A_BUILD))
def test_a_build_broken_at_any_request_resumes_without_sending_twice(
    zep, store, monkeypatch, lost_reply, keys_remembered
):
    monkeypatch.setattr("mirofish_core.graph.zep.sending.ITEMS_PER_REQUEST", 2)
    zep.largest_page = 100

    def lose(request):
        if len(zep.requests) == lost_reply + 1:
            raise Refused(422, "the reply was lost")

    zep.after = lose
    with pytest.raises(UserError, match="reply was lost"):
        build_sample(store)
    if not keys_remembered:
        zep.replies.clear()
    assert build_sample(store).facts == 8
    assert zep.received == CHUNKS
    assert len(zep.graphs) == 1 or not keys_remembered


def test_reading_again_and_listing_ask_zep_for_no_text_twice(zep, store):
    build_sample(store, [PLAN])
    build_sample(store, afresh=True)
    assert zep.received == CHUNKS
    zep.requests.clear()
    assert store.local.entities() and store.local.facts() and build_sample(store)
    assert zep.requests == []


def test_a_removed_document_is_deleted_from_zep(zep, store):
    build_sample(store)
    build_sample(store, [UPDATE])
    assert zep.texts() == [[UPDATE.text]]


def test_a_graph_that_was_deleted_on_zep_is_sent_again(zep, store):
    build_sample(store, [PLAN])
    zep.graphs.clear()
    assert build_sample(store).facts == 8
    assert zep.texts() == [CHUNKS]


def test_a_graph_built_before_zep_was_set_is_sent_by_the_next_build(project, zep, store):
    save_sample_graph(project)
    assert "not been sent to Zep" in store.search("charge", None, 5).notices[0]
    assert build_sample(store).facts == 8
    assert zep.received == CHUNKS


def test_a_draft_batch_that_zep_has_dropped_is_made_again(zep, store):
    zep.before = refusing("process", Refused(400), times=1)
    with pytest.raises(UserError):
        build_sample(store)
    zep.batches.clear()
    assert build_sample(store).facts == 8
    assert zep.texts() == [CHUNKS]


def test_a_failed_batch_is_named_and_sent_again(zep, store):
    zep.outcome = "failed"
    with pytest.raises(UserError, match="ended as “failed”"):
        build_sample(store)
    zep.outcome = "succeeded"
    assert build_sample(store).facts == 8
    assert zep.texts() == [CHUNKS]


def test_passages_that_zep_cannot_read_are_counted(zep, store, kit):
    zep.outcome, zep.unreadable = "partial", "Okafor"
    assert build_sample(store).facts == 8
    assert f"could not read 1 of {len(CHUNKS)}" in kit.progress.notices[0]


def test_zep_adds_actors_but_no_topics_pronouns_or_fragments(zep, store):
    text = "She met Lena Voss about the Green Zone and the congestion charge. "
    text += "Lena Voss funds Clean Air Now."
    zep.labels |= {
        "Lena Voss": ["Person"],
        "She": ["Person"],
        "Green Zone": [],
        "congestion charge": ["Organization"],
    }
    zep.findings += [
        Finding("funds Clean", "Lena Voss", "FUNDS", "Clean Air Now"),
        Finding("She met", "She", "MEETS", "Lena Voss"),
    ]
    build_sample(store, [PLAN, UPDATE, Document(name="more.txt", text=text, language="en")])
    voss = store.local.entity_named("Lena Voss")
    assert len(store.local.entities()) == 13
    assert (voss.kind, voss.summary) == ("person", "Zep's summary of Lena Voss.")
    [fact] = store.local.facts(voss.id)
    assert (fact.span.text, fact.valid_at) == ("Lena Voss funds Clean Air Now.", None)
    assert len(store.local.statements(voss.id)) == 2


def test_an_end_that_zep_finds_later_reaches_the_mirror(zep, store):
    next(f for f in zep.findings if f.cue == "backed Ruiz").ended_by = "go ahead"
    build_sample(store, [PLAN])
    assert store.local.facts("cleanair")[0].current
    build_sample(store)
    assert store.local.facts("cleanair")[0].invalid_at == date(2025, 6, 20)


def test_zeps_ranking_is_used(zep, store, monkeypatch):
    build_sample(store)
    store.local.db.execute("DELETE FROM passage_words")
    store.local.db.commit()
    [fact] = store.local.passages(store.search("chairs", None, 5).keys).values()
    assert fact.source == "becker"


@pytest.mark.parametrize("status", [401, 429, 503])
def test_a_failed_search_falls_back_to_the_mirror_and_says_so(zep, store, waits, status):
    build_sample(store)
    zep.before = refusing("search", Refused(status, Retry_After=60))
    found = Retriever(store, OfflinePlanner()).insight_forge("What will the charge do to shops?")
    assert found.statements and len(found.notices) == 1
    assert "local copy was searched" in found.notices[0]
    assert zep.requests.count("POST graphs/*/search/edges") == 1 and not waits


def test_a_key_that_zep_echoes_stays_out_of_the_findings(zep, store):
    build_sample(store)
    key = zep.environment["ZEP_API_KEY"]
    zep.before = refusing("search", Refused(400, f"bad request for {key}"))
    [notice] = Retriever(store, OfflinePlanner()).quick_search("charge").notices
    assert "bad request" in notice and key not in notice


def test_a_run_is_written_once_to_a_graph_of_its_own(zep, store):
    build_sample(store)
    store.remember(sample_layer())
    store.remember(sample_layer())
    assert zep.texts() == [CHUNKS, [fact.text for fact in sample_layer().facts]]


def test_a_run_survives_zep_refusing_its_memory(zep, store, kit):
    zep.before = refusing("batches", Refused(402))
    store.remember(sample_layer())
    assert store.local.facts(run="run-1")
    assert "kept locally" in kit.progress.notices[0]


def test_a_wrong_key_is_named_and_never_shown(zep, project, monkeypatch):
    monkeypatch.setenv("ZEP_API_KEY", "z_wrong-key")
    with Toolkit(project, Unwatched()) as kit, pytest.raises(UserError) as caught:
        build_sample(graph_store(kit))
    assert "Check ZEP_API_KEY" in str(caught.value) and "z_wrong" not in str(caught.value)


def test_a_spent_quota_stops_at_once(zep, store, waits):
    zep.before = refusing("graphs", Refused(429, Retry_After=7_200))
    with pytest.raises(UserError, match="next 120 minutes"):
        build_sample(store)
    assert not waits


def test_a_web_page_in_place_of_the_api_is_named(zep, store):
    page = Refused(200)
    page.body = "<html>Welcome</html>"
    zep.before = refusing("graphs", page)
    with pytest.raises(UserError, match="ZEP_BASE_URL"):
        build_sample(store)


@pytest.mark.slow
def test_the_whole_journey_runs_on_zep(zep, model, tmp_path):
    (tmp_path / "plan.txt").write_text(f"{PLAN.text}\n\n{UPDATE.text}", encoding="utf-8")
    options = RunOptions(crowd=200, hours=6)
    outcome = projects.run([tmp_path / "plan.txt"], "Will people back the charge?", options=options)
    assert any(fact.id.startswith("zep/") for fact in api.graph(outcome.project).facts)
    sources, memory = zep.texts()
    assert "Elena Ruiz" in sources[0] and all(text.startswith("Simulated") for text in memory)
    assert "POST graphs/*/search/edges" in zep.requests and outcome.report.exists()
