import numpy as np
import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.words import keywords
from mirofish_core.graph.keywords import named_entities
from mirofish_core.graph.meaning import Meanings
from mirofish_core.graph.planning import OfflinePlanner
from mirofish_core.graph.retrieval import Retriever
from mirofish_core.graph.schema import Entity, Extraction, Statement
from mirofish_core.pipeline.search import SearchGraph
from tests.support.graphs import SampleExtractor, build_sample, sample_layer

QUESTION = "How will the town react to the congestion charge?"


@pytest.fixture
def searcher(graph):
    return Retriever(graph, OfflinePlanner())


class Speakers(SampleExtractor):
    """Reads lines of "name: words"."""

    def extract(self, documents, ontology, known, progress):
        [document], found = documents, Extraction()
        for line in document.text.splitlines():
            name, words = line.split(": ")
            start = document.text.index(line)
            span = document.span(start, start + len(line))
            found.entities.append(Entity(id=name, name=name, type="Person", kind="person"))
            found.statements.append(Statement(entity=name, kind="said", span=span, words=words))
        return found


class PollutionEmbedder:
    def __init__(self):
        self.asked = []

    def embed(self, texts, language):
        self.asked += texts
        about = [any(word in text for word in ("our air", "smog")) for text in texts]
        return np.array([[hit, not hit] for hit in about], np.float32)


def test_a_named_speakers_words_are_found_though_the_sentence_says_she(searcher):
    found = searcher.quick_search("What did Mayor Ruiz say about income?", limit=3)
    assert found.statements[0].span.text.startswith("She added")
    assert found.entities[0].name == "Elena Ruiz"
    assert len(found.facts) + len(found.statements) == 3


def test_a_full_name_does_not_name_those_who_share_a_word_of_it(graph):
    assert named_entities(graph.db, "the Taxi Union") == {"union": 1}
    assert named_entities(graph.db, "taxis") == {"union": 0.5, "drivers": 0.5}


@pytest.mark.parametrize(
    ("language", "text", "query", "speaker"),
    [
        ("zh", "王明: 武汉的地铁票价太高了\n李华: 学校应该推迟开学", "武汉票价怎么样？", "王明"),
        ("zh", "王明: 武汉的地铁票价太高了\n李华: AI会改变学校", "ai", "李华"),
        ("zh", "王明: 武汉的地铁票价太高了\n李华: 这个政策要加税", "税", "李华"),
        ("es", "Ana: Los camiones contaminan\nLuis: La inflación sube", "inflacion", "Luis"),
        ("en", "Ann: covid-19 closed us\nBob: prices rose", "what's covid-19?", "Ann"),
    ],
)
def test_keywords_work_in_each_language(graph, searcher, language, text, query, speaker):
    build_sample(graph, [Document(name="a.txt", text=text, language=language)], Speakers())
    assert [s.entity for s in searcher.quick_search(query).statements] == [speaker]


@pytest.mark.parametrize(
    "query", ['"', "NEAR(a b", "x OR", "*", "a:b ^c", "'; --", "\0", "é" * 9_999]
)
def test_no_query_is_read_as_syntax(searcher, query):
    for tool in (searcher.quick_search, searcher.panorama_search, searcher.insight_forge):
        assert not tool(query).statements


def test_only_panorama_gives_expired_facts_and_it_sorts_by_date(searcher):
    assert all(fact.current for fact in searcher.quick_search("expecting cabs").facts)
    facts = searcher.panorama_search("expecting").facts
    assert [(f.relation, f.current) for f in facts if f.source == "union"] == [
        ("SUPPORTS", False),
        ("OPPOSES", True),
    ]
    dates = [fact.valid_at for fact in facts if fact.valid_at]
    assert dates == sorted(dates)


def test_an_empty_panorama_shows_the_main_actors(searcher):
    assert len(searcher.panorama_search("").facts) == 8


def test_insight_forge_takes_a_question_apart_and_chains_its_actors(searcher):
    found = searcher.insight_forge("Why does Sam Okafor object, and what will Elena Ruiz do?")
    assert found.sub_queries[:2] == ["Why does Sam Okafor object", "what will Elena Ruiz do"]
    assert found.chains[0].text == (
        "Elena Ruiz → leads → Northbridge City Council ← opposes ← Taxi Union ← leads ← Sam Okafor"
    )
    assert {"okafor", "ruiz"} <= {statement.entity for statement in found.statements}


def test_a_model_writes_the_sub_queries_and_each_is_searched(model, kit, graph):
    model.answers["sub_queries"] = lambda asked: {"queries": ["takings", " takings ", ""]}
    found = SearchGraph(query=QUESTION, tool="insight").run(kit)
    assert found.sub_queries == ["takings"]
    assert "shops" in {statement.entity for statement in found.statements}
    [asked] = model.requests
    assert "Elena Ruiz (Official)" in asked.user and "in English" in asked.user


def test_an_unusable_plan_still_gives_the_questions_own_findings(model, kit, graph):
    model.answers["sub_queries"] = lambda asked: "I cannot help."
    found = SearchGraph(query=QUESTION, tool="insight").run(kit)
    assert found.statements and not found.sub_queries


def test_search_by_meaning_needs_no_shared_word(graph, searcher):
    assert not searcher.quick_search("smog").statements
    by_meaning = Retriever(graph, OfflinePlanner(), Meanings(graph, PollutionEmbedder()))
    assert "our air" in by_meaning.quick_search("smog").statements[0].words


def test_sub_queries_have_their_topic_embedded_once(graph):
    embedder = PollutionEmbedder()
    meanings = Meanings(graph, embedder)
    meanings.index_everything()
    meanings.search(["smog"], 5)
    embedder.asked.clear()
    hits = meanings.search(["smog: opposes", "Elena Ruiz: smog"], 50)
    assert embedder.asked == ["smog", "opposes", "Elena Ruiz"]
    assert all(any("our air" in p.span.text for p in graph.passages(h.keys).values()) for h in hits)


def test_keywords_rank_as_sqlite_ranks_the_whole_query(graph):
    words = keywords(QUESTION, "en")
    sql = "SELECT rowid FROM passage_words WHERE passage_words MATCH ? ORDER BY rank, rowid"
    expected = [key for (key,) in graph.db.execute(sql, (" OR ".join(words),))]
    assert len(expected) > 4 and graph.search(QUESTION, None, 4).keys == expected[:4]


def test_a_large_graph_is_embedded_in_part_until_asked(graph, monkeypatch):
    monkeypatch.setattr("mirofish_core.graph.meaning.FREE_BYTES", 300)
    meanings = Meanings(graph, PollutionEmbedder())
    searcher = Retriever(graph, OfflinePlanner(), meanings)
    assert searcher.quick_search("smog").not_by_meaning == 13
    assert meanings.index_everything() == 17
    assert searcher.quick_search("smog").not_by_meaning == 0


def test_every_result_of_a_run_has_a_name(graph):
    graph.remember(sample_layer())
    found = Retriever(graph, OfflinePlanner(), run="run-1").panorama_search("Shop owners")
    assert found.facts[-1].run == "run-1"
    assert found.names[found.facts[-1].target] == "the charge"


@pytest.mark.local_models
def test_the_local_model_finds_a_sentence_by_its_meaning(kit, graph):
    assert "our air" in SearchGraph(query="less pollution").run(kit).statements[0].words
    assert not SearchGraph(query="pizza recipe").run(kit).statements
