"""Polls that a document quotes."""

import pytest

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import save_document
from mirofish_core.world.files import load_world, save_world
from mirofish_core.world.polls.quoted import quoted_polls
from tests.support.commands import refusal_of, result_of
from tests.support.screens import labelled, open_screen
from tests.support.worlds import sample_world

NAMES = ["Ines Duarte", "Karl Brandt", "Mei Tan"]
SIDED = "A survey of 1,204 residents found that 31% back the charge and 58% oppose it."


def found(text, options=("the charge",), language="en", **fields):
    return quoted_polls(
        [Document(name="news.txt", text=text, language=language, **fields)], options
    )


@pytest.mark.parametrize(
    ("text", "language", "sample"),
    [
        (SIDED, "en", 1204),
        (
            "A poll came out in May of 2024. In it, 58 per cent were against, 31% in favour.",
            "en",
            None,
        ),
        ("In a poll, support stood at 31% and opposition at 58%, with 11% unsure.", "en", None),
        ("Of 600 people polled, 58% do not support it, while 31% do support it.", "en", 600),
        ("Según una encuesta a 900 vecinos, el 31 % está a favor y el 58 % en contra.", "es", 900),
        ("一项对800名市民的调查显示，31%的人支持，58%的人反对。", "zh", 800),
    ],
)
def test_both_sides_and_the_sample_are_read(text, language, sample):
    [poll] = found(text, language=language)
    assert (poll.shares, poll.sample) == ({"support": 0.31, "oppose": 0.58}, sample)
    assert not poll.names_the_options


@pytest.mark.parametrize(
    "text",
    [
        "The latest poll has Tan on 18%, Ines Duarte on 44% and Brandt on 30%.",
        "In the poll 44% chose Duarte, 30% Brandt and 18% Mei Tan, with 8% undecided.",
        "The poll puts Duarte, the mayor, on 44%. Brandt has 30%, and Tan trails on 18%.",
    ],
)
def test_each_option_gets_its_own_figure(text):
    [poll] = found(f"Duarte spoke first. {text} Turnout was 51%.", NAMES)
    assert poll.shares == dict(zip(NAMES, [0.44, 0.3, 0.18], strict=True))
    assert poll.source.text == text


@pytest.mark.parametrize(
    "text",
    [
        "Fares rose 31%, which unions oppose, and 58% of routes that councils support closed.",
        "A poll found that 31% support the charge.",
        "A poll found 31% of men support it, 48% of women support it and 40% oppose it.",
    ],
)
def test_what_is_not_one_whole_poll_is_not_offered(text):
    assert found(text) == []


def test_a_private_document_offers_none():
    assert found(SIDED, private=True) == []


@pytest.fixture
def quoting(project):
    save_document(project, Document(name="news.txt", text=SIDED, language="en"))
    project.mark_built("graph")
    save_world(project, sample_world())
    project.mark_built("world")
    return project


def test_the_command_starts_from_it(quoting):
    assert "quote 1 poll" in refusal_of("segments", quoting.id, "--quoted", "2")
    groups = result_of("segments", quoting.id, "--quoted", "1", "--reverse")
    assert sum(g["share"] * g["support"] for g in groups) == pytest.approx(0.58, abs=1e-4)
    assert {(g["origin"], g["source"]["text"]) for g in groups} == {("poll", SIDED)}


def test_the_page_offers_it(quoting):
    screen = open_screen("world", quoting)
    screen.session_state["world-tab"] = "Crowd"
    labelled(screen.run().button, "Start from this poll").click()
    screen.session_state["world-tab"] = "Crowd"
    screen.run()
    groups = load_world(quoting).crowd.segments
    assert sum(g.share * g.oppose for g in groups) == pytest.approx(0.58, abs=1e-4)
