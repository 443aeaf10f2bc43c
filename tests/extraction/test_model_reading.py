from datetime import date

import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.model.extractor import ModelExtractor, estimate_reading
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.ontology.offline import OfflineDesigner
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
    "fact": "The HTA criticised Elena Ruiz.",
    "evidence": "the harbour traders association (HTA)  criticised Ruiz",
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
    assert (fact.relation, fact.text, fact.valid_at) == ("OPPOSES", FACT["fact"], date(2025, 1, 1))


def test_unsupported_facts_are_dropped_and_counted(extract):
    invented = [FACT | {"evidence": "The HTA sued Ruiz for fraud."}, FACT | {"source": "Acme"}]
    found = extract({"actors": [RUIZ, HTA], "facts": [FACT, *invented]})
    assert (len(found.facts), found.dropped) == (1, 2)


def test_invented_wording_and_dates_give_way_to_the_source(extract):
    embellished = FACT | {"fact": "The HTA criticised Elena Ruiz 40 times.", "date": "1999-01-01"}
    [fact] = extract({"actors": [RUIZ, HTA], "facts": [embellished]}).facts
    assert (fact.text, fact.valid_at) == (fact.span.text, date(2025, 1, 1))


def test_a_country_is_kept_only_where_it_acts(extract):
    places = [{"name": name, "kind": "organization"} for name in ("United States", "Europe")]
    found = extract({"actors": places}, "The United States banned the sale of it in Europe.")
    assert [each.name for each in found.entities] == ["United States"]


def test_pronouns_credits_topics_and_translated_names_are_not_actors(extract):
    wrong = [{"name": name, "kind": "person"} for name in ("She", "Sam Ridley", "埃琳娜")]
    found = extract({"actors": [RUIZ, *wrong, {"name": "the charge", "kind": "topic"}]})
    assert [(each.name, each.type) for each in found.entities] == [("Elena Ruiz", "Official")]


def test_statements_are_the_sources_words(extract):
    words = ["it will raise £6 a car", "I hate cars and drivers"]
    said = [{"actor": "Ruiz", "kind": "said", "words": each} for each in words]
    found = extract({"actors": [RUIZ], "statements": said})
    spoken = [(each.words, each.quoted) for each in found.statements if each.kind == "said"]
    assert spoken == [("It will raise £6 a car.", True)]


def test_one_person_in_two_batches_is_one_entity_in_any_language(extract, model):
    text = "Claire Dubois a parlé.\n\n" + "Il pleut sur la ville ce soir.\n\n" * 150 + "Dubois rit."

    def answer(asked):
        name = "Claire Dubois" if "Claire" in asked.user else "Dubois"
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
