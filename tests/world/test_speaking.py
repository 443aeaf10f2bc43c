import pytest

from mirofish_core.documents.schema import Span
from mirofish_core.graph.schema import Entity, Statement
from mirofish_core.world.material import Actor
from mirofish_core.world.offline.nouns import noun_phrases
from mirofish_core.world.offline.speaking import Mouthpiece
from mirofish_core.world.offline.standalone import standalone

ANA, UNION = ("Ana Paz", "person"), ("Cab Union", "organization")


def posts(who, kind, words, language="en", sentence=""):
    name, sort = who
    span = Span(document="a", start=0, end=len(sentence or words), text=sentence or words)
    statement = Statement(
        entity="x",
        kind=kind.replace("quoted", "said"),
        span=span,
        words=words,
        quoted=kind == "quoted",
    )
    actor = Actor(Entity(id="x", name=name, type="Any", kind=sort), [statement])
    return Mouthpiece(actor, {"Omar", "Acme"}, "the toll", language).posts(statement)


@pytest.mark.parametrize(
    ("who", "kind", "words", "post"),
    [
        (ANA, "said", "It would pay for 40 buses.", "The toll would pay for 40 buses."),
        (ANA, "said", "She has lost half her trade.", "I have lost half my trade."),
        (ANA, "said", "Omar wants to use his fame well.", "Omar wants to use his fame well."),
        (ANA, "said", "The girl lost her place at school.", "The girl lost her place at school."),
        (ANA, "said", "Rents rose and that wages fell.", "Rents rose and wages fell."),
        (ANA, "did", "Ana Paz called the toll a tax on work.", "The toll is a tax on work."),
        (ANA, "did", "Ana Paz wants the vote put off.", "I want the vote put off."),
        (ANA, "quoted", "They knew. My son was badly hurt.", "My son was badly hurt."),
        (UNION, "said", "The toll would ruin its members.", "The toll would ruin our members."),
        (UNION, "did", "The Cab Union has called a strike.", "We have called a strike."),
        (
            UNION,
            "did",
            "Cab Union accused Acme of hiding its losses.",
            "We accuse Acme of hiding its losses.",
        ),
        (UNION, "did", "Cab Union welcomed the new rank and said so.", "We welcome the new rank."),
    ],
)
def test_a_report_becomes_a_post_in_the_speakers_own_voice(who, kind, words, post):
    assert posts(who, kind, words) == [post]


@pytest.mark.parametrize(
    ("who", "kind", "words"),
    [
        (ANA, "said", "Traffic fell in all of them within a year."),
        (ANA, "did", "Ana Paz tweeted using her own account."),
        (UNION, "did", "Cab Union hid the losses for months, according to emails."),
    ],
)
def test_what_cannot_be_put_safely_in_their_mouth_is_left_out(who, kind, words):
    assert posts(who, kind, words) == []


def test_chinese_deeds_go_into_the_first_person():
    assert posts(("李秀英", "person"), "did", "李秀英反对这次地铁涨价。", "zh") == [
        "我反对这次地铁涨价。"
    ]


@pytest.mark.parametrize(
    "text",
    [
        "They plan to march on Saturday.",
        "This was the last straw for many.",
        "The mayor wrote on her own account:",
        "Mayor at the launch Image: Twitter / City Hall.",
        "Not good.",
    ],
)
def test_fragments_and_sentences_that_lean_on_others_do_not_stand_alone(text):
    assert standalone(text, "en") is None


@pytest.mark.parametrize(
    ("language", "sentence", "phrases"),
    [
        (
            "en",
            "The toll would cut air pollution and raise the cost of living.",
            ["the toll", "air pollution", "the cost of living"],
        ),
        (
            "es",
            "Los vecinos temen el ruido y la subida de precios.",
            ["el ruido", "la subida de precios"],
        ),
    ],
)
def test_noun_phrases_are_whole(language, sentence, phrases):
    assert set(phrases) <= set(noun_phrases(sentence, language))


def test_an_aside_on_who_somebody_is_makes_no_post():
    sentence = "Ana Paz, who runs a small shop, wants the vote put off."
    assert posts(ANA, "did", "Ana Paz runs a small shop.", sentence=sentence) == []
    assert posts(ANA, "did", "Ana Paz wants the vote put off.", sentence=sentence)
