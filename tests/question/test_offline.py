import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.question.offline import read_offline
from mirofish_core.question.parties import Party
from mirofish_core.question.reversal import with_reversal
from mirofish_core.question.schema import QuestionOption

PARTIES = [
    Party("Elena Ruiz", ["Ruiz"]),
    Party("Northbridge City Council", is_body=True),
    Party("Tom Becker"),
    Party("Orchard Bank", is_body=True),
]


def read(asked, text=""):
    return read_offline(asked, [Document(name="a", text=text, language="en")], PARTIES)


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
        ("Do voters support or oppose the merger?", "the merger"),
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
    [option] = read(question).question.options
    assert (option.name, option.undoes) == (proposition, "")


@pytest.mark.parametrize(
    ("negated", "affirmed"),
    [
        ("What if the school doesn’t sell the field?", "What if the school sells the field?"),
        ("What if the firm refuses to pay the bonus?", "What if the firm pays the bonus?"),
        ("What if we decide not to raise fees?", "What if we decide to raise fees?"),
        ("What if the field is not sold?", "What if the field is sold?"),
        ("What if the city won't bring in a levy?", "What if the city brings in a levy?"),
        ("What if the merger does not go ahead?", "What if the merger goes ahead?"),
        (
            "How will fans react to the decision not to sell the ground?",
            "Should we sell the ground?",
        ),
        ("¿Qué pasa si el club no vende el estadio?", "¿Qué pasa si el club vende el estadio?"),
        ("如果学校不出售操场，会发生什么？", "如果学校出售操场，会发生什么？"),
    ],
)
def test_a_negated_question_is_the_mirror_of_the_plain_one(negated, affirmed):
    [no], [yes] = read(negated).question.options, read(affirmed).question.options
    assert (no.subject, no.sign, yes.sign) == (yes.subject, -1, 1)
    assert no.name != yes.name


@pytest.mark.parametrize(
    "clause",
    [
        "the court forbids the club to sell the ground",
        "the senate vetoes selling the ground",
        "the minister talks them out of closing the ward",
    ],
)
def test_no_word_that_could_reverse_the_meaning_is_dropped(clause):
    assert read(f"What happens if {clause}?").question.proposition == f"the idea that {clause}"


def test_a_later_not_is_no_reversal():
    [option] = read("What if the city taxes owners who do not let their flats?").question.options
    assert (option.name, option.sign) == ("taxing owners who do not let their flats", 1)


def test_a_scenario_of_one_statement_is_its_own_proposition():
    asked = "We are cutting the lunch break to half an hour. How will staff react?"
    assert read(asked).question.proposition == "cutting the lunch break to half an hour"


def test_it_says_who_is_behind_the_thing_and_whom_it_affects():
    [option] = read("How will staff react to Orchard Bank's case against Ruiz?").question.options
    assert (option.behind, option.affects) == (["Orchard Bank"], ["Elena Ruiz"])


@pytest.mark.parametrize(
    ("asked", "names"),
    [
        ("Who will win: Ruiz, Becker or Ada Obi?", ["Elena Ruiz", "Tom Becker", "Ada Obi"]),
        ("Will riders prefer the tram to the ferry?", ["the tram", "the ferry"]),
        ("Will Ruiz or Becker win?", ["Elena Ruiz", "Tom Becker"]),
        ("Will riders prefer the tram or the ferry?", ["the tram", "the ferry"]),
        ("Which is most popular among trams, buses and ferries?", ["trams", "buses", "ferries"]),
        ("¿Quién ganará: Ruiz o Becker?", ["Elena Ruiz", "Tom Becker"]),
        ("谁会赢：张伟、李娜还是王强？", ["张伟", "李娜", "王强"]),
    ],
)
def test_a_choice_names_its_options(asked, names):
    question = read(asked).question
    assert (question.kind, [option.name for option in question.options]) == ("choice", names)


def test_the_options_may_be_set_out_in_the_document():
    text = "Route 1 is a tunnel under the bay. Route 2 is a bridge. Nobody has decided."
    question = read("Which route will drivers prefer?", text).question
    assert question.proposition == "Route 1 (a tunnel under the bay) / Route 2 (a bridge)"


def test_two_parties_to_one_thing_are_no_choice():
    asked = "How will people react to the pact between Ruiz and Becker?"
    assert read(asked).question.proposition == "the pact between Ruiz and Becker"


def test_what_happens_next_is_open():
    assert read("What happens next?").question.kind == "open"


@pytest.mark.parametrize(
    "asked",
    [
        "",
        "How will people react to this?",
        "Who will win?",
        "What if nobody turns up?",
        "Summarise this",
        "Why is the sky blue?",
        "How will people react to the plan if it is dropped?",
    ],
)
def test_what_cannot_be_read_is_put_back_with_suggestions_that_can(asked):
    found = read(asked)
    assert (found.question, len(found.suggestions)) == (None, 3)
    assert all(read(suggestion).question for suggestion in found.suggestions)


def test_a_prediction_is_put_back_with_the_thing_that_it_mentions():
    found = read("Will the night tram be dropped?", "Nobody likes the night tram.")
    assert (found.question, found.suggestions[0]) == (
        None,
        "How will people react to the night tram?",
    )


class Undoing:
    """Takes “shelving” for an undoing, and no story for being about it."""

    def reads(self, language):
        return True

    def entails(self, pairs, language, label):
        return [float(text.startswith("shelving")) for text, _ in pairs]


@pytest.mark.parametrize(
    ("name", "leads", "subject", "sign"),
    [
        ("shelving the tram line", "A tram line is planned.", "the tram line", -1),
        ("shelving the tram line", "The city is shelving its tram line.", None, 1),
        ("extending the tram line", "A tram line is planned.", None, 1),
        ("not shelving the tram line", "A tram line is planned.", "the tram line", 1),
    ],
)
def test_undoing_what_the_story_proposes_is_read_as_its_mirror(name, leads, subject, sign):
    option = with_reversal(QuestionOption(name=name), leads, PARTIES, Undoing())
    assert (option.subject, option.sign) == (subject or name, sign)
