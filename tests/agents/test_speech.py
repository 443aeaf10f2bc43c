"""What is composed offline never puts a point to a use that its source does not bear out."""

import pytest

from mirofish_core.agents.points import PointIndex
from mirofish_core.agents.speech import Heard, Speaker
from mirofish_core.agents.standpoint import Standpoint
from mirofish_core.agents.wording import phrases_in
from mirofish_core.documents.schema import Span
from mirofish_core.world.schema import Argument
from tests.support.turns import agent_of
from tests.support.worlds import CHARGE, PARKING, TRAM, choice_world, judged, sample_world

BRIDGE = Heard("Sam", "The bridge toll is a disgrace.", -0.8)


def speaker(name, *arguments):
    world = sample_world(arguments=list(arguments))
    index, agent = PointIndex(world), agent_of(world, name)
    standpoint = Standpoint(world, [agent.start_opinion])
    return Speaker(index, index.persona(agent), standpoint, set(), set(), 0.5)


def span(text):
    return Span(document="a.txt", start=0, end=len(text), text=text)


def test_agreement_is_not_glued_to_a_point_that_takes_no_side():
    bare = Argument(text="The bridge was built in 1960.", speaker=3, appraisal=judged(0))
    openers = phrases_in("en")["openers"]["person"]["add"]
    line = speaker("Becker", bare).answer(BRIDGE)
    assert line.text in [opener.format(name="Sam", point=bare.text) for opener in openers]
    assert speaker("Khan", bare).answer(BRIDGE) is None


@pytest.mark.parametrize("name", ["Becker", "Nair"])
def test_an_unsure_argument_is_left_to_reporters(name):
    unsure = Argument(text="The bridge needs repairs.", unsure=True, appraisal=judged(-5))
    own = speaker(name, unsure)
    assert (own.statement(), own.answer(BRIDGE), own.doubt("")) == (None, None, None)
    assert unsure.text in speaker("the Courier", unsure).statement().text


def test_only_a_speakers_very_words_are_quoted():
    def cited(source):
        argument = Argument(text="I will pay it.", speaker=7, source=span(source))
        return speaker("the Courier", argument).statement().text

    assert "“I will pay it.”" in cited('"I will pay it," said Khan.')
    assert cited("Khan said she would pay it.").endswith(": Khan said she would pay it.")


def test_the_media_never_give_an_anticipated_rumour_as_a_fact():
    rumour = Argument(text="The fee will double.", origin="anticipated", appraisal=judged(-5))
    assert speaker("the Courier", rumour).statement() is None
    assert speaker("Becker", rumour).statement().text == rumour.text


@pytest.mark.parametrize(
    ("views", "agreements"),
    [
        ((0.8, 0.4, -0.5), [1, -1, -1, 0, -1, 1]),
        ((0.1, 0.0, -0.5), [0, 0, 0, 0, -1, 1]),
    ],
)
def test_who_agrees_with_a_case_for_or_against_each_option(views, agreements):
    standpoint = Standpoint(choice_world(), views)
    cases = [(stance, plan) for plan in (CHARGE, TRAM, PARKING) for stance in (0.7, -0.7)]
    assert [standpoint.agreement(*case) for case in cases] == agreements
