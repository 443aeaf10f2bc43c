import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sentences import sentence_bounds
from mirofish_core.graph.schema import Entity, Statement
from mirofish_core.pipeline.world import local_senses
from mirofish_core.world.material import Material
from mirofish_core.world.offline.accounts import Accounts
from mirofish_core.world.offline.author import OfflineAuthor
from mirofish_core.world.offline.parties import find_parties
from mirofish_core.world.offline.stance import StanceReader
from mirofish_core.world.schema import side_of

KINDS = {"Person": "person", "Company": "organization", "MediaOutlet": "organization"}


def kind_of(sentence, name):
    if not sentence.removeprefix("But ").startswith(name):
        return "about"
    return "said" if " that " in sentence else "did"


def story(text, **types):
    document = Document(name="a.txt", text=text, language="en")
    spans = [document.span(*bounds) for bounds in sentence_bounds(text, "en")]
    entities = [Entity(id=name, name=name, type=t, kind=KINDS[t]) for name, t in types.items()]
    statements = [
        Statement(
            entity=name,
            kind=kind_of(span.text, name),
            span=span,
            words=span.text,
        )
        for span in spans
        for name in types
        if name in span.text
    ]
    return Material("", "en", [document], entities, [], statements)


def sides(proposition, material, senses):
    readings = StanceReader(proposition, material, senses).cast()
    return {a.entity.id: side_of(r.stance) for a, r in zip(material.actors, readings, strict=True)}


def test_a_turn_runs_on_to_the_next_actor_or_the_end_of_the_paragraph():
    text = "Ana runs a shop. It may not survive. Ben drives a bus. It is often late.\n\nRain."
    material = story(text, Ana="Person", Ben="Person")
    assert [Accounts(material).of(actor, 300) for actor in material.actors] == [
        "Ana runs a shop. It may not survive.",
        "Ben drives a bus. It is often late.",
    ]


def test_a_body_named_in_anothers_sentence_is_not_given_their_view(senses):
    material = story("Ana of Acme opposes the toll and fears it.", Ana="Person", Acme="Company")
    assert sides("the toll", material, senses) == {"Ana": "oppose", "Acme": "neutral"}
    assert not any("Acme" in claim for _, claim in senses.entailment.asked)


def test_an_outlet_is_not_given_the_view_that_it_reports(senses):
    reports = story("Herald wrote that nearly everyone supports the toll.", Herald="MediaOutlet")
    assert not StanceReader("the toll", reports, senses).cast_signs()["Herald"]
    opines = story("Herald urged readers to reject the toll.", Herald="MediaOutlet")
    assert StanceReader("the toll", opines, senses).cast_signs()["Herald"]


def test_a_but_parts_those_who_share_a_paragraph():
    text = "Ana cheered. Ben agreed. But Cal walked out.\n\nDee stayed at home."
    material = story(text, Ana="Person", Ben="Person", Cal="Person", Dee="Person")
    assert Accounts(material).neighbours(material.actors) == [
        ("Ana", "Ben", 1),
        ("Ana", "Cal", -1),
        ("Ben", "Cal", -1),
    ]


@pytest.mark.parametrize(
    ("proposition", "authors"), [("Acme's price rise", ["Acme"]), ("the takeover of Acme", [])]
)
def test_to_be_named_in_the_proposition_is_not_always_to_be_behind_it(proposition, authors):
    material = story("Acme makes kettles in three towns.", Acme="Company")
    assert list(find_parties(material, proposition).authors) == authors


def test_whoever_announces_a_suspension_is_not_its_victim(senses):
    material = story("Ana announced the suspension of night trains.", Ana="Person")
    assert sides("the suspension of night trains", material, senses) == {"Ana": "support"}


@pytest.mark.local_models
def test_kindness_to_someone_dismissed_is_opposition_to_the_dismissal(kit):
    material = story(
        "Acme dismissed Nora on Monday for speaking to the press.\n\n"
        "Ben sent Nora flowers, called her a hero and offered her a job.\n\n"
        "Cal sells kettles in the next town.",
        Acme="Company",
        Nora="Person",
        Ben="Person",
        Cal="Person",
    )
    assert sides("the dismissal of Nora", material, local_senses(kit)) == {
        "Acme": "support",
        "Nora": "oppose",
        "Ben": "oppose",
        "Cal": "neutral",
    }


@pytest.mark.local_models
def test_a_group_that_nobody_speaks_for_is_assumed_to_know_its_interest(kit):
    text = "Acme has 40,000 workers. Most workers are in Ohio, where workers build kettles."
    author = OfflineAuthor(story(text, Acme="Company"), local_senses(kit))
    workers, *_ = author.segments("laying off 10,000 workers", [])
    assert (workers.name, workers.origin) == ("Workers", "assumed")
    assert workers.oppose > 2 * workers.support
