import json
from datetime import date

import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.model.extractor import ModelExtractor, estimate_reading
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.ontology.offline import OfflineDesigner
from tests.support.pasting import attempt, paste, reply_to
from tests.support.scripted import completion

TEXT = (
    "Mayor Elena Ruiz backs the charge. “It will raise £6 a car,” she said.\n\n"
    "In 2025 the Harbour Traders Association (HTA) criticised Ruiz.\n\nPhoto: Sam Ridley"
)
RUIZ = {"name": "Elena Ruiz", "aliases": ["Ruiz"], "kind": "person", "type": "Official"}
HTA = {"name": "the Harbour Traders Association", "aliases": ["HTA"], "kind": "Organisation"}
FACT = {
    "source": "HTA",
    "relation": "opposes",
    "target": "Elena Ruiz",
    "sentence": 3,
    "date": 2025,
}


@pytest.fixture
def extract(model, gateway):
    def run(answer=None, text=TEXT, language="en"):
        if answer:
            model.answers["graph_extraction"] = answer if callable(answer) else lambda _: answer
        documents = [Document(name="a", text=text, language=language)]
        ontology = OfflineDesigner().design(documents, "")
        return ModelExtractor(gateway).extract(documents, ontology, [], Unwatched())

    return run


def test_a_supported_fact_cites_its_whole_sentence(extract):
    [fact] = extract({"actors": [RUIZ, HTA], "facts": [FACT]}).facts
    assert fact.span.text == "In 2025 the Harbour Traders Association (HTA) criticised Ruiz."
    assert (fact.relation, fact.text, fact.valid_at) == (
        "OPPOSES",
        fact.span.text,
        date(2025, 1, 1),
    )


def test_unsupported_facts_are_dropped_and_counted(extract):
    invented = [FACT | {"sentence": 40}, FACT | {"sentence": 4}, FACT | {"source": "Acme"}]
    found = extract({"actors": [RUIZ, HTA], "facts": [FACT, *invented]})
    assert (len(found.facts), found.dropped) == (1, 3)


def test_an_invented_date_gives_way_to_the_source(extract):
    embellished = FACT | {"date": "1999-01-01"}
    [fact] = extract({"actors": [RUIZ, HTA], "facts": [embellished]}).facts
    assert (fact.text, fact.valid_at) == (fact.span.text, date(2025, 1, 1))


def test_a_country_is_kept_only_where_it_acts(extract):
    places = [{"name": name, "kind": "organization"} for name in ("United States", "Europe")]
    places[0]["did"] = [1]
    found = extract({"actors": places}, "The United States banned the sale of it in Europe.")
    assert [each.name for each in found.entities] == ["United States"]


def test_pronouns_topics_and_translated_names_are_not_actors(extract):
    wrong = [{"name": name, "kind": "person"} for name in ("She", "埃琳娜")]
    found = extract({"actors": [RUIZ, *wrong, {"name": "the charge", "kind": "topic"}]})
    assert [(each.name, each.type) for each in found.entities] == [("Elena Ruiz", "Official")]


def test_statements_are_the_sources_words(extract):
    found = extract({"actors": [RUIZ | {"said": [2, 99]}]})
    spoken = [(each.words, each.quoted) for each in found.statements if each.kind == "said"]
    assert spoken == [("It will raise £6 a car.", True)]


def test_one_person_in_two_batches_is_one_entity_in_any_language(extract, model):
    text = "Claire Dubois a parlé.\n\n" + "Il pleut sur la ville ce soir.\n\n" * 450 + "Dubois rit."

    def answer(asked):
        name = "Claire Dubois" if "1| Claire" in asked.user else "Dubois"
        return {"actors": [{"name": name, "kind": "person"}]}

    [entity] = extract(answer, text, "fr").entities
    assert (entity.name, entity.aliases) == ("Claire Dubois", ["Dubois"])
    estimate = estimate_reading([Document(name="a", text=text, language="fr")])
    assert 1 < len(model.requests) <= estimate.calls


def test_a_batch_whose_answer_is_cut_off_is_asked_again_in_halves(extract):
    def answer(asked):
        return completion("{", "length") if len(asked.user) > 1_500 else {"actors": [RUIZ]}

    found = extract(answer, "It rained in the town all day long. " * 55 + TEXT)
    assert [each.name for each in found.entities] == ["Elena Ruiz"]


def test_the_model_judges_contradictions(extract, gateway):
    found = extract(text="In 2024, Derek Okafor endorsed Elena Ruiz. In 2026, Okafor opposed Ruiz.")
    earlier, later = found.facts
    pairs = ModelExtractor(gateway).contradictions(found.facts, Unwatched())
    assert pairs == [(earlier.id, later.id)]


def test_bodies_without_a_name_take_part_and_numbered_ones_stay_apart(extract):
    text = "The ministry closed Ward 3. Ward 3 protested. Ward 4 did not. We are sorry."
    names = ["the ministry", "Ward 3", "Ward 4"]
    actors = [{"name": name, "kind": "organization", "did": [1]} for name in names]
    found = extract({"actors": [*actors, {"name": "The trust", "kind": "author", "said": 4}]}, text)
    assert {each.name for each in found.entities} == {"Ministry", "Ward 3", "Ward 4", "The trust"}


def test_each_turn_of_a_transcript_is_its_speakers(extract):
    text = "ANN LEE: why close it\n\nBO RAY: Ann Lee is wrong. It leaks."
    ann, bo = ({"name": name, "kind": "person"} for name in ("Ann Lee", "Bo Ray"))
    found = extract({"actors": [ann | {"said": ["1"]}, bo | {"said": "2-3"}]}, text)
    names = {each.id: each.name for each in found.entities}
    assert [(names[s.entity], s.words) for s in found.statements if s.kind == "said"] == [
        ("Ann Lee", "Why close it."),
        ("Bo Ray", "Ann Lee is wrong."),
        ("Bo Ray", "It leaks."),
    ]


@pytest.mark.parametrize("attributes", [["age: 52"], "mayor", {"age": 52}, None])
def test_a_bare_list_with_loosely_written_attributes_is_read(extract, model, attributes):
    found = extract(json.dumps([RUIZ | {"attributes": attributes}]))
    assert [each.name for each in found.entities] == ["Elena Ruiz"]
    assert len(model.requests) == 1


def test_a_link_that_the_text_ends_is_not_current(extract):
    text = "The HTA opposed Elena Ruiz. In 2026 it made peace with her."
    fact = FACT | {"sentence": 1, "ended_by": 2, "date": ""}
    [fact] = extract({"actors": [RUIZ, HTA], "facts": [fact]}, text).facts
    assert (fact.current, fact.invalid_at) == (False, date(2026, 1, 1))


def test_no_request_holds_two_documents_and_an_ordinary_one_is_one_paste(project):
    texts = {"news": "Elena Ruiz opposed Tom Becker. " * 330, "memo": "Dana Pike hid the report."}
    documents = [Document(name=name, text=text, language="en") for name, text in texts.items()]
    ontology = OfflineDesigner().design(documents, "")

    def read(kit):
        reader = kit.choose(with_model=ModelExtractor, offline=pytest.fail)
        found = reader.extract(documents, ontology, [], Unwatched())
        return found, reader.contradictions(found.facts, Unwatched())

    _, [message] = attempt(project, read)
    requests = [str(part.request.chat) for part in message.parts]
    assert sorted(("Ruiz" in each, "Pike" in each) for each in requests) == [(0, 1), (1, 0)]
    paste(project, reply_to(message))
    (found, _), more = attempt(project, read)
    assert (len(found.entities), more) == (3, [])
