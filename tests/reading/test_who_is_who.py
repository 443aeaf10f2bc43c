import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.ontology.offline import OfflineDesigner
from mirofish_core.pipeline.extraction import extractor
from mirofish_core.reading.names.chinese import MOST_CHARACTERS
from mirofish_core.workspace.errors import UserError


def test_a_name_a_title_and_a_surname_are_one_person(read):
    found = read("Mayor Ruiz spoke first. Elena Ruiz was elected in May. Ruiz wants a charge.")
    [person] = found.entities.values()
    assert (person.name, set(person.aliases)) == ("Elena Ruiz", {"Mayor Ruiz", "Ruiz"})
    assert (person.type, person.attributes, person.mentions) == ("Official", {"title": "Mayor"}, 3)


def test_an_organisation_its_acronym_and_its_short_name_are_one(read):
    found = read(
        "The Harbour Traders Association sued Northwind Foods. The HTA won. Northwind appealed."
    )
    assert {name: each.aliases for name, each in found.entities.items()} == {
        "Harbour Traders Association": ["HTA"],
        "Northwind Foods": ["Northwind"],
    }


def test_mr_mrs_and_their_daughter_stay_apart(read):
    found = read("Jane Bennet was ill. Mr. Bennet laughed. Mrs. Bennet cried. Miss Bennet slept.")
    assert set(found.entities) == {"Jane Bennet", "Mr. Bennet", "Mrs. Bennet"}
    assert found.entities["Jane Bennet"].aliases == ["Miss Bennet"]


def test_relatives_who_share_a_surname_are_two(read):
    found = read(
        "Elena Ruiz won the vote.\n\nHer father Pedro Ruiz said he was proud of the town.\n\n"
        "Ruiz thanked the voters."
    )
    assert found.words("Elena Ruiz")[-1] == "Elena Ruiz thanked the voters."
    assert found.entities["Pedro Ruiz"].attributes["title"] == "Elena Ruiz's father"


def test_no_place_law_event_product_pronoun_or_credit_is_an_actor(read):
    found = read(
        "By Ana Soto\n\nShe took the Transport Act to the Alden Science Fair in Ely on Monday. "
        "Elena Ruiz tested the flight control computer (FCC) and posted on Instagram.\n\n"
        "Photo: Derek Okafor\n\nCopyright 2026 Northwind Foods.",
        organizations=[
            "Transport Act",
            "Alden Science Fair",
            "FCC",
            "Instagram",
            "Northwind Foods",
        ],
        places=["Ely"],
    )
    assert list(found.entities) == ["Elena Ruiz"]


def test_a_country_is_an_actor_only_if_it_acts(read):
    found = read(
        "Indonesia and Malaysia banned the boats. The Indonesian government said it had no room. "
        "Many land in Indonesia. Japan's foreign minister said it was cruel. Aceh is remote. "
        "Northwind Foods thanked Malaysia. The company said it would help.",
        places=["Indonesia", "Malaysia", "Japan", "Aceh"],
        others=["Indonesian"],
    )
    assert set(found.entities) == {"Indonesia", "Malaysia", "Japan", "Northwind Foods"}
    indonesia = found.entities["Indonesia"]
    assert (indonesia.type, indonesia.mentions) == ("GovernmentAgency", 2)
    assert found.words("Indonesia")[-1] == "It had no room."
    assert found.words("Japan") == ["It was cruel."]
    assert found.words("Northwind Foods")[-1] == "It would help."
    assert ("Northwind Foods", "SUPPORTS", "Malaysia") in found.links()


@pytest.mark.parametrize("as_added_by_hand", [{}, {"attributes": {}}])
def test_a_country_that_has_acted_is_still_a_location_in_a_later_document(read, as_added_by_hand):
    tagged = {"places": ["Indonesia"], "others": ["Indonesian"]}
    first = read("Indonesia banned the boats.", **tagged).entities["Indonesia"]
    known = [first.model_copy(update=as_added_by_hand)]
    sinking = "Elena Ruiz saw a boat sink off the coast of Indonesia."
    assert list(read(sinking, known=known, **tagged).entities) == ["Elena Ruiz"]
    later = read(
        f"{sinking} Derek Okafor criticised Indonesia. The Indonesian government said it was full.",
        known=known,
        **tagged,
    )
    assert [(e.id, e.mentions) for e in later.found.entities if "Indo" in e.name] == [(first.id, 2)]
    assert later.words("Indonesia") == ["It was full."]


def test_a_known_company_with_the_name_of_a_place_is_no_location(read):
    company = read("Northwind said no.").entities["Northwind"]
    later = read(
        "Ruiz works at Northwind.", known=[company], organizations=[], places=["Northwind"]
    )
    assert later.entities["Northwind"].id == company.id


@pytest.mark.parametrize(
    ("language", "text", "states"),
    [
        ("es", "Siria y Egipto, con ayuda, lanzaron un ataque en Israel.", {"Siria", "Egipto"}),
        ("zh", "美国宣布制裁，货物改经新加坡。", {"美国"}),
    ],
)
def test_countries_act_in_other_languages(read, language, text, states):
    assert set(read(text, language, places=[*states, "Israel", "新加坡"]).entities) == states


def test_a_description_makes_an_unusual_name_an_actor(read):
    found = read(
        'The site was hacked by a group called "Anonymous". It hosts anonymous posts by Rohingya, '
        "a stateless minority. Channel 9 streamed it.",
        others=["Anonymous", "Rohingya", "Channel"],
    )
    assert {name: each.kind for name, each in found.entities.items()} == {
        "Anonymous": "organization",
        "Rohingya": "group",
        "Channel 9": "organization",
    }
    assert found.words("Anonymous") == ['The site was hacked by a group called "Anonymous".']


def test_a_type_comes_from_what_a_body_is_and_not_from_whom_it_deals_with(read):
    found = read(
        "Zest, a critic of the government, sued. Kelp, an adviser to the ministry, agreed. "
        "Reuters reported that the Transport Ministry would appeal.",
        organizations=["Zest", "Kelp", "Reuters", "Transport Ministry"],
    )
    assert {name: each.type for name, each in found.entities.items()} == {
        "Zest": "Organization",
        "Kelp": "Organization",
        "Reuters": "MediaOutlet",
        "Transport Ministry": "GovernmentAgency",
    }


def test_a_cited_author_is_no_actor(read):
    found = read("Elena Ruiz built on earlier work (Okafor et al., 2022; Ruiz, 2019).")
    assert {name: each.mentions for name, each in found.entities.items()} == {"Elena Ruiz": 1}


def test_a_ministrys_two_wordings_are_one(read):
    names = ["Justice Department", "U.S. Department of Justice", "State Department"]
    found = read(" ".join(f"The {name} sued." for name in names), organizations=names)
    assert [each.mentions for each in found.entities.values()] == [2, 1]


def test_a_well_known_first_name_is_not_a_later_namesake(read):
    found = read("Mary sang again. " * 150 + "Mary King is rich.", people=["Mary", "Mary King"])
    assert set(found.entities) == {"Mary", "Mary King"}


def test_unnamed_people_become_groups(read):
    found = read(
        "Commuters say the plan will fail. Taxi drivers and shop owners oppose it. "
        "The drivers plan a strike. The aim is to deter tourists.",
        organizations=["Commuters"],
    )
    assert set(found.entities) == {"Commuters", "Taxi drivers", "Shop owners", "Tourists"}
    assert {each.kind for each in found.entities.values()} == {"group"}
    assert found.entities["Taxi drivers"].mentions == 2


def test_a_later_document_reuses_the_actors_already_known(read):
    elena = read("Elena Ruiz backs the charge.").entities["Elena Ruiz"]
    renamed = elena.model_copy(update={"name": "The Mayor", "aliases": ["Elena Ruiz"]})
    later = read("Ms Ruiz met Pedro Ruiz.", known=[renamed])
    assert later.entities["The Mayor"].id == elena.id
    assert set(later.entities) == {"The Mayor", "Pedro Ruiz"}


def test_the_model_reads_only_a_few_uses_of_a_name(read):
    found = read("\n\n".join(f"Elena Ruiz spoke for {n} minutes." for n in range(200)))
    assert len(found.tagger.asked) == 3
    assert found.entities["Elena Ruiz"].mentions == 200


def test_spanish_names_titles_and_speech(read):
    found = read(
        "La alcaldesa, Elena Ruiz García, afirmó que la medida reducirá el tráfico. «No hay otra "
        "salida», dijo Ruiz. Añadió que España la apoya. Los taxistas rechazan el plan.",
        "es",
        people=["Elena Ruiz García", "Ruiz", "España"],
        organizations=["La"],
    )
    assert set(found.entities) == {"Elena Ruiz García", "Taxistas"}
    assert found.words("Elena Ruiz García") == [
        "La medida reducirá el tráfico.",
        "No hay otra salida.",
        "España la apoya.",
    ]


def test_chinese_names_stay_chinese(read):
    found = read(
        "市长王建国表示，此举将使车流量减少两成。江城市商业协会（简称“市商协”）批评王市长。"
        "市民李秀英说：“我每天都要开车进城。”出租车司机反对这一方案。",
        "zh",
        people=["王建国", "王市长", "李秀英"],
        organizations=["江城市商业协会"],
    )
    assert set(found.entities) == {"王建国", "江城市商业协会", "李秀英", "出租车司机"}
    assert found.words("李秀英") == ["我每天都要开车进城。"]
    assert ("江城市商业协会", "OPPOSES", "王建国") in found.links()


def test_the_chinese_taggers_slips_are_no_actors(read):
    found = read(
        "雨村来了。雨村坐下。雨村喝茶。雨村罕然变色。薛家有钱。子公司周一宣布亏损。",
        "zh",
        people=["雨村", "雨村罕", "薛家", "周一"],
        organizations=["子公司"],
    )
    assert {name: each.mentions for name, each in found.entities.items()} == {"雨村": 4}


def test_a_chinese_name_that_is_cut_short_is_finished(read):
    found = read(
        "华泰证券股份有限公司发布了《公开发行证券的规定》。",
        "zh",
        organizations=["华泰证券股份有限", "公开发行证券"],
    )
    assert list(found.entities) == ["华泰证券股份有限公司"]


def test_a_long_chinese_text_is_sampled(read):
    found = read("\n".join(f"王建国第{n}次发言。" for n in range(5000)), "zh", people=["王建国"])
    assert sum(map(len, found.tagger.asked)) < 1.01 * MOST_CHARACTERS
    assert found.entities["王建国"].mentions == 5000


@pytest.mark.local_models
@pytest.mark.parametrize(
    ("language", "text", "body", "people"),
    [
        (
            "zh",
            "鸿岳能源集团将在瓦尔帕莱索建厂。智利部长卡斯蒂略表示欢迎，但渔民穆志强担心污染。",
            "鸿岳能源集团",
            ["卡斯蒂略", "穆志强"],
        ),
        (
            "es",
            "Viajar a Soria será más caro, admite Trenes Duero. El librero Pablo Ríos lo lamenta.",
            "Trenes Duero",
            ["Pablo Ríos"],
        ),
    ],
)
def test_the_fitted_model_tells_people_from_places(kit, language, text, body, people):
    documents = [Document(name="a", text=text, language=language)]
    found = extractor(kit).extract(documents, OfflineDesigner().design([], ""), [], kit.progress)
    assert {each.name: each.kind for each in found.entities} == {
        body: "organization",
        **dict.fromkeys(people, "person"),
    }


def test_a_language_that_cannot_be_read_offline_is_named(read):
    with pytest.raises(UserError, match=r"is in French.*Set a model"):
        read("Le maire a parlé.", "fr")


@pytest.mark.local_models
def test_the_real_models_read_an_article(kit):
    text = (
        "Mayor Elena Ruiz said the charge would cut traffic in Port Alden. Greenpeace praised Ruiz."
        "\n\nThe Harbour Traders Association (HTA) opposes it. The group wants a delay."
    )
    text += " It is a busy town." * 60  # A text earns entailment calls by its length.
    documents = [Document(name="a", text=text, language="en")]
    ontology = OfflineDesigner().design(documents, "")
    found = extractor(kit).extract(documents, ontology, [], kit.progress)
    assert {each.name: each.type for each in found.entities} == {
        "Elena Ruiz": "Official",
        "Greenpeace": "AdvocacyGroup",
        "Harbour Traders Association": "AdvocacyGroup",
    }
    assert [fact.relation for fact in found.facts] == ["SUPPORTS"]


def test_a_text_in_capitals_is_read_and_cited_as_it_is_written(read):
    text = "NORTHWIND FOODS WILL SHUT THE DAIRY. ITS PRESIDENT, ANA SOTO, SAID IT WAS LOSING MONEY."
    found = read(text)
    assert found.links() == [("Ana Soto", "LEADS", "Northwind Foods")]
    assert found.words("Ana Soto") == ["It was losing money."]
    assert all(each.span.text in text for each in found.found.statements)


def test_a_name_that_only_describes_a_thing_is_no_body(read):
    found = read(
        "Ana Soto paid under the CGT regime and met Zest staff.", organizations=["CGT", "Zest"]
    )
    assert "CGT" not in found.entities and "Zest" in found.entities


def test_numbered_bodies_stay_apart_and_a_year_is_no_number(read):
    found = read(
        "Alden Fire Company 3 voted yes. Alden Fire Company 4 voted no. They sued Zest 2019.",
        organizations=["Alden Fire Company", "Zest"],
    )
    assert set(found.entities) == {"Alden Fire Company 3", "Alden Fire Company 4", "Zest"}


def test_a_clipped_name_and_the_start_of_a_title_are_no_further_bodies(read):
    found = read(
        "The National Association sued Northwind. Natl Assn lost. "
        "Northwind Sales Director Ruiz won.",
        organizations=["National Association", "Natl Assn", "Northwind", "Northwind Sales"],
    )
    assert set(found.entities) == {"National Association", "Northwind", "Ruiz"}


@pytest.mark.parametrize(
    ("text", "cast"),
    [
        ("The council will sell the old library.", ["The council"]),
        ("The mayor is cutting the grant.", ["The mayor"]),
        ("From June, we will charge for parking.", ["The announcer"]),
    ],
)
def test_a_scenario_with_no_names_still_has_its_doer(read, text, cast):
    assert list(read(text).entities) == cast
