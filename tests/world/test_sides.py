import pytest

from mirofish_core.question.schema import QuestionOption
from mirofish_core.reading.sides.weighing import DIRECTION
from mirofish_core.world.schema import side_of
from tests.support.local import SideEntailment
from tests.support.names import ListedNames
from tests.support.stories import authored, material_of

NAMES = ListedNames(
    ["Ana Soto", "Ben Cole", "Cal Reed"], ["Acme", "Zest", "Alden Herald", "Alden University"]
)
STORY = (
    "Acme will put a toll on its bridge in May, the Alden Herald reported.\n\n"
    'Ana Soto, president of Zest, said: "I am against the toll, because my vans cross twice a day."'
    "\n\nBen Cole, a professor at Alden University, welcomed the plan. "
    "He said it would pay for new cycle lanes.\n\n"
    "Taxi drivers oppose the toll and worry about their fuel bills. Cal Reed sells hats.\n\n"
    "The county has not yet commented on the toll."
)


@pytest.fixture
def build(readers):
    def world(text, options="the toll", asked=""):
        return authored(material_of(text, NAMES, asked), options, readers)

    return world


def sides(world):
    return {member.name: side_of(member.stance) for member in world.cast}


def test_a_body_follows_its_leader_but_not_its_expert_and_an_outlet_only_reports(build):
    assert sides(build(STORY, QuestionOption(name="the toll", behind=["Acme"]))) == {
        "Acme": "support",
        "Alden Herald": "neutral",
        "Ana Soto": "oppose",
        "Zest": "oppose",
        "Ben Cole": "support",
        "Alden University": "neutral",
        "Cal Reed": "neutral",
    }


def test_a_reversed_question_mirrors_every_side_and_rewords_nothing(build):
    plain, undone = (
        build(STORY),
        build(STORY, QuestionOption(name="scrapping the toll", undoes="the toll")),
    )
    assert [m.stance for m in undone.cast] == [-m.stance for m in plain.cast]
    assert [(a.text, a.stance) for a in undone.arguments] == [
        (a.text, -a.stance) for a in plain.arguments
    ]
    drivers, mirrored = plain.crowd.segments[0], undone.crowd.segments[0]
    assert drivers.oppose == mirrored.support > drivers.support


def test_a_role_does_not_override_what_someone_says(build):
    world = build(
        "Acme approved the toll on its bridge on Monday, after a long wait.\n\n"
        'Ana Soto, a director of Acme, said: "I am against the toll. It is a disgrace."',
        QuestionOption(name="the toll", behind=["Acme"]),
    )
    assert sides(world) == {"Acme": "support", "Ana Soto": "oppose"}


def test_a_doer_is_not_turned_against_its_deed_by_the_anger_that_it_met(build):
    world = build(
        "Acme raised the toll on its bridge on Monday, against the wishes of all who oppose it.",
        QuestionOption(name="the toll", behind=["Acme"]),
    )
    assert sides(world) == {"Acme": "support"}


def test_a_faint_lean_on_words_that_miss_the_subject_is_only_a_guess(build, monkeypatch):
    def faintly_against(self, pairs, language, label):
        return [2e-4 if "opposes" in claim else 1e-4 for _, claim in pairs]

    monkeypatch.setattr(SideEntailment, "entails", faintly_against)
    monkeypatch.setitem(DIRECTION, "sentences", 6)
    [member] = build('Ana Soto said: "We have started a petition about the ruling."').cast
    assert member.stance_origin == "unsure"


def test_a_doubtful_stance_is_a_guess_that_moves_nobody(build):
    world = build('Ana Soto said: "I back the toll by day, but I am against the toll at night."')
    [member], [argument] = world.cast, world.arguments
    assert (member.stance, member.stance_origin) == (0, "unsure")
    assert member.guess["the toll"] and "by day" in member.stance_source.text
    assert argument.unsure and argument.stance and argument.side == "neutral"


def test_arguments_are_the_sources_words_and_a_bare_fact_is_not_endorsed(build):
    world = build(STORY)
    # The only change is that a doer's name stands for their name and title.
    told = STORY.replace(", a professor at Alden University,", "")
    assert all(argument.text[1:-1] in told for argument in world.arguments)
    assert not any(argument.text.startswith(("It ", "He ")) for argument in world.arguments)
    [fact] = [argument for argument in world.arguments if "not yet" in argument.text]
    assert fact.side == "neutral"
    assert all(line.endswith(fact.text) for lines in fact.lines.values() for line in lines)


def test_groups_and_concerns_are_the_documents_own_words(build):
    text = f"{STORY} Drivers say that they back the plan."
    world = build(text, asked="How will commuters react to the toll?")
    names = [segment.name for segment in world.crowd.segments]
    assert names == ["Commuters", "Taxi drivers", "General public"]
    assert world.crowd.segments[1].concerns == ["fuel bills"]
    assert all(topic in text for topic in world.hot_topics)


def test_in_a_choice_each_backs_or_attacks_an_option_whatever_their_order(build):
    text = (
        'Ana Soto said: "We all back the tram, and always have."\n\n'
        'Ben Cole said: "I am against the tunnel, whatever the cost."\n\nCal Reed sells hats.'
    )
    options = ["the tram", "the tunnel", "the ferry"]
    world = build(text, options)
    assert {m.name: [side_of(view) for view in world.views(m)] for m in world.cast} == {
        "Ana Soto": ["support", "neutral", "neutral"],
        "Ben Cole": ["neutral", "oppose", "neutral"],
        "Cal Reed": ["neutral"] * 3,
    }
    points = [(a.option, a.side) for a in world.arguments if a.speaker is not None]
    assert points == [("the tram", "support"), ("the tunnel", "oppose")]
    reordered = build(text, options[::-1])
    assert [m.choices for m in reordered.cast] == [m.choices for m in world.cast]
    assert reordered.arguments == world.arguments


def test_to_ask_a_question_takes_no_side(build):
    world = build("Ana Soto: Why are so many against the toll?\n\nBen Cole: I back the toll, I do.")
    assert sides(world) == {"Ana Soto": "neutral", "Ben Cole": "support"}
    assert not any("?" in argument.text for argument in world.arguments)


def test_an_announcement_is_its_own_news(build):
    [news] = build("We are doubling the toll in May. What will people say?").events
    assert news.text == "The announcer: “We are doubling the toll in May.”"
