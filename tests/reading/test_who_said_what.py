from datetime import date

import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.graph.extraction.offline.extractor import OfflineExtractor
from mirofish_core.graph.extraction.offline.judge import MOST_CALLS, allowance
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.ontology.rules import normalised
from mirofish_core.ontology.schema import EntityType, Ontology, RelationType
from mirofish_core.reading.dates import date_in
from mirofish_core.reading.lexicon import lexicon
from tests.support.local import WordEntailment
from tests.support.names import ListedNames

CLAIM = "The charge will cut traffic."


@pytest.mark.parametrize(
    "sentence",
    [
        "Elena Ruiz said on Tuesday that the charge will cut traffic.",
        "Elena Ruiz, 52, the mayor, told reporters the charge will cut traffic.",
        "The charge will cut traffic, Elena Ruiz said.",
        "According to Elena Ruiz, the charge will cut traffic.",
        '"The charge will cut traffic," said Mayor Elena Ruiz.',
        "“The charge,” Elena Ruiz said, “will cut traffic.”",
        "Speaking at the harbour, Elena Ruiz said: 'The charge will cut traffic.'",
        "Elena Ruiz met Derek Okafor. She said the charge will cut traffic.",
        "Mayor Elena Ruiz met Derek Okafor. The mayor believes the charge will cut traffic.",
        'Elena Ruiz wrote this on her blog:\n\n"The charge will cut traffic."',
        "Elena Ruiz backed the plan and said the charge will cut traffic.",
        "Elena Ruiz said the charge will cut traffic and criticised its opponents.",
        "Elena Ruiz: The charge will cut traffic.",
        '"The charge will cut traffic," fumed shepherd Elena Ruiz.',
        'The last word went to Elena Ruiz. "The charge will cut traffic."',
        "It pleased Elena Ruiz, who said the charge will cut traffic.",
        "Elena Ruiz rose. In her view the charge will cut traffic.",
    ],
)
def test_speech_is_clean_and_credited_to_its_speaker(read, sentence):
    found = read(sentence)
    said = [(found.names[s.entity], s.words) for s in found.found.statements if s.kind == "said"]
    assert said == [("Elena Ruiz", CLAIM)]


def test_the_group_and_a_spokesperson_stand_for_their_organisation(read):
    found = read(
        "Clean Air Alden met on Monday. The group wants a higher charge.\n\n"
        "A spokesperson for Northwind Foods said prices would rise."
    )
    assert found.words("Clean Air Alden")[-1] == "Clean Air Alden wants a higher charge."
    assert found.words("Northwind Foods") == ["Prices would rise."]


def test_an_unnamed_speakers_words_go_to_nobody(read):
    found = read(
        'Elena Ruiz spoke. A nurse who works nights said it was unfair. "I object," she said.'
    )
    assert found.words("Elena Ruiz") == ["Elena Ruiz spoke."]


def test_two_sides_in_one_sentence_are_kept_apart(read):
    found = read("Elena Ruiz supports the charge, but Derek Okafor opposes it.")
    assert found.words("Elena Ruiz") == ["Elena Ruiz supports the charge."]
    assert found.words("Derek Okafor") == ["Derek Okafor opposes it."]


def test_two_sides_in_one_chinese_sentence_are_kept_apart(read):
    found = read("王建国表示支持，李秀英则坚决反对。", "zh", people=["王建国", "李秀英"])
    assert found.words("王建国") == ["王建国表示支持。"]
    assert found.words("李秀英") == ["李秀英则坚决反对。"]


def test_a_memos_first_person_is_its_sender(read):
    found = read("From: Ana Soto\n\nThe latch fails. I recommend a full recall.")
    assert found.words("Ana Soto") == ["I recommend a full recall."]


def test_titles_and_verbs_give_links_that_cite_their_sentence(read):
    text = (
        "The Harbour Traders Association met. Its chair, Derek Okafor, resigned himself to it. "
        "Elena Ruiz was criticised by Clean Air Alden."
    )
    found = read(text)
    assert found.links() == [
        ("Derek Okafor", "LEADS", "Harbour Traders Association"),
        ("Clean Air Alden", "OPPOSES", "Elena Ruiz"),
    ]
    assert all(text[f.span.start : f.span.end] == f.span.text for f in found.found.facts)


def test_a_denied_link_is_not_stated(read):
    assert read("Okafor does not support Elena Ruiz.").links()[0][1] == "RELATED_TO"


def test_the_later_date_overturns_the_earlier_whatever_the_order(read):
    found = read("In May 2026, Okafor criticised Elena Ruiz. In 2024, Okafor endorsed Elena Ruiz.")
    against, backing = found.found.facts
    assert (against.valid_at, backing.valid_at) == (date(2026, 5, 1), date(2024, 1, 1))
    pairs = found.extractor.contradictions([against, backing], Unwatched())
    assert pairs == [(backing.id, against.id)]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "on 12 June 2025", date(2025, 6, 12)),
        ("en", "on Sept. 3, 2021", date(2021, 9, 3)),
        ("en", "on December 30", date(2025, 12, 30)),
        ("en", "She spoke on Friday", date(2026, 2, 27)),
        ("en", "She will speak on Friday", date(2026, 3, 6)),
        ("en", "You may go on February 31", date(2026, 3, 4)),
        ("es", "el 6 de octubre de 1973", date(1973, 10, 6)),
        ("zh", "2017 年 9 月 17 日", date(2017, 9, 17)),
        ("zh", "昨天", date(2026, 3, 3)),
    ],
)
def test_dates_are_read_against_the_documents_own(language, text, expected):
    assert date_in(text, lexicon(language), date(2026, 3, 4)) == expected


def extracted(text, people, ontology):
    entailment = WordEntailment()
    reader = OfflineExtractor(ListedNames(people), entailment)
    documents = [Document(name="a", text=text, language="en")]
    return reader.extract(documents, ontology, [], Unwatched()), entailment.asked


def test_the_analysts_own_types_are_found_by_entailment():
    ontology = Ontology(
        entity_types=[EntityType(name="Beekeeper")], relation_types=[RelationType(name="TUTORS")]
    )
    text = "Ana Soto, a beekeeper, tutors Derek Okafor. " + "It is a quiet town. " * 30
    found, _ = extracted(text, ["Ana Soto", "Derek Okafor"], normalised(ontology))
    assert [each.type for each in found.entities] == ["Beekeeper", "Person"]
    assert [fact.relation for fact in found.facts] == ["TUTORS"]


def test_entailment_goes_to_the_most_mentioned_first():
    minor = [f"Ann {first}{last}" for first in "BCDFG" for last in ("olt", "ane", "ure", "isk")]
    text = " ".join(f"{name} knows Ana Soto." for name in minor) + " Ana Soto knows Jo Lee." * 5
    ontology = normalised(Ontology(entity_types=[], relation_types=[RelationType(name="KNOWS")]))
    _, asked = extracted(text, [*minor, "Ana Soto", "Jo Lee"], ontology)
    assert len(asked) == allowance(0, len(text)) < len(minor)
    assert asked[0][1] == "Ana Soto knows Jo Lee."


def test_documents_added_one_by_one_stay_under_the_projects_cap():
    assert sum(allowance(n * 10_000, 10_000) for n in range(300)) <= MOST_CALLS


@pytest.mark.parametrize(
    ("sentence", "deed"),
    [
        ("Veteran shepherd Elena Ruiz wept.", "Elena Ruiz wept."),
        ("4.2 Elena Ruiz wasn't buying it.", "Elena Ruiz wasn't buying it."),
        ("Elena Ruiz, at first wary of it, came round.", "Elena Ruiz came round."),
        ("That angered Elena Ruiz, who wants a delay.", "Elena Ruiz wants a delay."),
        ("The revolt is led by Elena Ruiz.", "The revolt is led by Elena Ruiz."),
        ("Elena Ruiz raised concerns about cost", "Elena Ruiz raised concerns about cost."),
    ],
)
def test_a_deed_is_credited_wherever_its_doer_stands(read, sentence, deed):
    assert read(f"Its author is Elena Ruiz.\n\n{sentence}").words("Elena Ruiz") == [deed]


def test_a_relative_clause_in_anothers_speech_is_no_deed(read):
    found = read("Elena Ruiz said she would sue Northwind Foods, which poisoned the river.")
    assert found.words("Northwind Foods") == []


def test_a_description_before_a_name_is_not_some_earlier_body(read):
    found = read("Northwind Foods met. The town newspaper, the Alden Herald, will report on it.")
    assert found.words("Northwind Foods") == ["Northwind Foods met."]
    assert found.words("Alden Herald") == ["The Alden Herald will report on it."]


def test_in_a_text_about_one_company_the_company_is_that_one(read):
    found = read(
        "Northwind Foods grew. " * 8 + "It bought Zest, a juice company. The company paid cash.",
        organizations=["Northwind Foods", "Zest"],
    )
    assert found.words("Northwind Foods")[-1] == "Northwind Foods paid cash."


def test_what_someone_once_did_is_no_title(read):
    found = read("Elena Ruiz, who sat by the mayor, wept. Ana Soto, who runs a shop, did not.")
    titles = {name: each.attributes.get("title") for name, each in found.entities.items()}
    assert titles == {"Elena Ruiz": None, "Ana Soto": "runs a shop"}


def test_a_brand_that_acts_or_employs_is_never_put_down_as_a_product():
    class Yes(WordEntailment):
        def entails(self, pairs, language, label):
            return [float("product" in claim) for _, claim in pairs]

    text = "Zest hired a new crew. Ana Soto, founder of Kelp, wrote of Plumeo. " + "It rains. " * 90
    reader = OfflineExtractor(ListedNames(["Ana Soto"], ["Zest", "Kelp", "Plumeo"]), Yes())
    ontology = normalised(Ontology(entity_types=[], relation_types=[]))
    found = reader.extract(
        [Document(name="a", text=text, language="en")], ontology, [], Unwatched()
    )
    assert {each.name for each in found.entities} == {"Zest", "Kelp", "Ana Soto"}


def test_minutes_name_those_present_by_initials_and_in_capitals(read):
    found = read(
        "Present: Elena Ruiz, Derek Okafor\n\nER opposed the move.\n\n"
        "DEREK OKAFOR: I cannot support this.\n\nRuiz: we will lose the team"
    )
    assert found.words("Elena Ruiz") == ["Elena Ruiz opposed the move.", "We will lose the team."]
    assert found.words("Derek Okafor") == ["I cannot support this."]


def test_a_spanish_subject_may_follow_its_verb_or_be_understood(read):
    found = read("Lo mismo pidió Ana Soto. «Esto no puede seguir», zanjó.", "es")
    assert found.words("Ana Soto") == [
        "Lo mismo pidió Ana Soto.",
        "Esto no puede seguir.",
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "开了十九年出租的王建国说：“收费并不公平。”",
        "王建国：收费并不公平。",
        "在王建国看来，收费并不公平。",
        "王建国写了公开信，称收费并不公平。",
    ],
)
def test_chinese_speech_is_credited(read, sentence):
    assert read(sentence, "zh", people=["王建国"]).words("王建国")[-1] == "收费并不公平。"


def test_what_befell_someones_child_is_not_credited_to_them(read):
    found = read(
        "Among those hurt was the four-year-old son of Elena Ruiz, a teacher, who needed a skin "
        "graft in April."
    )
    assert found.words("Elena Ruiz") == []


@pytest.mark.parametrize(
    "text",
    [
        "Elena Ruiz: It will work. Trust me.\n\nAna Soto: It will not.",
        "ELENA RUIZ: It will work. Trust me ANA SOTO: It will not",
        "Elena Ruiz 0:05\n\nIt will work.\n\nTrust me.\n\nAna Soto 12:40\n\nIt will not.",
        "[00:01] Elena Ruiz (chair): It will work. Trust me.\n\n[00:09] Ana Soto: It will not.",
    ],
)
def test_each_turn_of_a_transcript_is_its_speakers(read, text):
    found = read(text)
    assert found.words("Elena Ruiz") == ["It will work.", "Trust me."]
    assert found.words("Ana Soto") == ["It will not."]


def test_a_heading_in_capitals_is_no_speaker(read):
    found = read("KEY POINTS: It will work.\n\nNEXT STEPS: Ana Soto signs it.")
    assert list(found.entities) == ["Ana Soto"]


def test_the_prose_after_two_short_turns_is_nobodys(read):
    found = read("Elena Ruiz: It will work.\n\nAna Soto: It will not.\n\nThe vote is on Monday.")
    assert found.words("Ana Soto") == ["It will not."]


def test_a_quotation_that_opens_again_is_one(read):
    found = read('Ana Soto said: "It will work. "Trust me." Elena Ruiz wept.')
    assert found.words("Ana Soto") == ["It will work. Trust me."]
    assert found.words("Elena Ruiz") == ["Elena Ruiz wept."]


def test_what_is_denied_is_not_said(read):
    [deed] = read("Northwind Foods denied that the milk was sour.").words("Northwind Foods")
    assert deed == "Northwind Foods denied that the milk was sour."
