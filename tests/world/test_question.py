import pytest

from mirofish_core.graph.schema import Entity
from mirofish_core.world.material import Material
from mirofish_core.world.question import main_position, proposition_in
from tests.support.graphs import sample_documents, sample_extraction


def asking(question):
    found = sample_extraction()
    return Material(
        question, "en", sample_documents(), found.entities, found.facts, found.statements
    )


@pytest.mark.parametrize(
    ("question", "proposition"),
    [
        ("How will the public react to the arrest?", "the arrest"),
        ("What happens if the city brings in a congestion charge?", "the congestion charge"),
        ("What if the university closes the library at night?", "closing the library at night"),
        ("If the library is closed, who will protest?", "closing the library"),
        ("How will people react if the mayor resigns?", "the mayor resigning"),
        ("Should we raise our prices by 10%?", "raising our prices by 10%"),
        ("What happens if the Ridge pipeline goes ahead?", "the Ridge pipeline"),
        ("If the bill passes, who loses?", "the bill"),
        ("Will residents get behind the bid?", "the bid"),
        ("¿Qué ocurrirá si se crea el impuesto al azúcar?", "el impuesto al azúcar"),
        ("股东会同意分拆电池业务吗？", "分拆电池业务"),
        ("Will voters back the merger?", "the merger"),
        ("How will the new tax be received on social media?", "the new tax"),
        ("What do parents think of the ban, and why?", "the ban"),
        ("What is the impact of the strike on shops?", "the strike"),
        ("How will opinion on the U.S. tariffs evolve over the next week?", "the U.S. tariffs"),
        ("We publish on Monday. How will staff feel about the pay freeze?", "the pay freeze"),
        ("Predict the reaction to the proposed rule.", "the proposed rule"),
        ("Should we apologise?", "Northbridge City Council's handling of the situation"),
        (
            "Should Ruiz apologise for the delay or stay silent?",
            "Elena Ruiz's handling of the delay",
        ),
        ("¿Cómo reaccionará la opinión pública al embargo?", "el embargo"),
        ("¿Qué pasa si el ayuntamiento cierra la biblioteca?", "cerrar la biblioteca"),
        ("¿Qué pasará si la ciudad implanta un peaje urbano?", "un peaje urbano"),
        ("¿Qué opina la gente de la mina de litio?", "la mina de litio"),
        ("¿Debemos pedir disculpas?", "la actuación de Northbridge City Council ante lo ocurrido"),
        ("公众会如何看待地铁涨价？", "地铁涨价"),
        ("家长对手机禁令会有什么反应？", "手机禁令"),
        ("如果征收拥堵费，会发生什么？", "征收拥堵费"),
        ("我们应该道歉吗？", "Northbridge City Council对此事的处理"),
    ],
)
def test_the_proposition_is_something_one_can_support(question, proposition):
    assert proposition_in(asking(question)) == proposition


@pytest.mark.parametrize("question", ["", "What happens next?", "How will people react to this?"])
def test_a_question_that_names_nothing_measures_the_main_actor(question):
    assert proposition_in(asking(question)) is None
    assert main_position(asking(question)) == "Elena Ruiz's position"


def test_silent_bit_parts_stay_out_of_the_cast_unless_added_by_hand():
    mentions = {"Church of Light": 90, "Light": 30, "Rival Ltd": 9, "Forms Office": 1, "Added": 0}
    entities = [
        Entity(id=name, name=name, type="Organization", kind="organization", mentions=count)
        for name, count in mentions.items()
    ]
    actors = Material("", "en", [], entities, [], []).actors
    assert [actor.entity.name for actor in actors] == ["Church of Light", "Rival Ltd", "Added"]
