"""A concession that answers a segment's concern must do better with it than an insult to it."""

import re

import pytest

from mirofish_core.analysis.options import Option
from mirofish_core.world.files import save_world
from mirofish_core.world.schema import CastMember, Clock, Crowd, Event, Segment, World
from tests.support.answers.world import numbered

# The proposition, its backer, a segment and its concern, a concession, an insult.
SCENARIOS = [
    (
        "the new wind farm",
        "Northgate Energy",
        ("Villagers", "turbine noise at night"),
        "You are right about the noise. We will switch the turbines off every night.",
        "Villagers who moan about turbine noise are ignorant and selfish.",
    ),
    (
        "the return to the office",
        "Dana Whitlock",
        ("Working parents", "the cost of childcare"),
        "We have listened to working parents, and we will pay for childcare on office days.",
        "Working parents use childcare as an excuse to be lazy. They should grow up.",
    ),
    (
        "the closure of the maternity ward",
        "Lakeside Health Trust",
        ("Expectant mothers", "the long drive to the next hospital"),
        "We are sorry. A free ambulance will drive every mother to the next hospital.",
        "Expectant mothers are being hysterical about a little drive to the hospital.",
    ),
    (
        "the stadium's new ticket prices",
        "Eastfield United",
        ("Season ticket holders", "paying more for the same seat"),
        "Season ticket holders deserve better, so their seats will stay at last year's price.",
        "Season ticket holders are cheapskates, and nobody will miss them in those seats.",
    ),
]


def judgement(asked):
    """What a capable model would say. It shows that a judgement reaches the result, no more."""

    def landing(text):
        offends = any(text == insult for *_, insult in SCENARIOS)
        shift = -8 if offends else 8
        return {"why": "", "side": 7, "shift": shift, "heat": 5, "draw": 70, "groups": []}

    return numbered(map(landing, re.findall(r"(?m)^Message \d+ \(.*?\): (.*)", asked.user)))


@pytest.fixture(params=["scripted", pytest.param("offline", marks=pytest.mark.local_models)])
def appraiser(request):
    if request.param == "scripted":
        request.getfixturevalue("model").answers["audience_messages"] = judgement


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario[0])
def test_a_concession_does_better_with_its_segment_than_an_insult(
    appraiser, compare, built, scenario
):
    proposition, backer, group, concession, insult = scenario
    segments = [
        Segment(name=group[0], share=1, concerns=[group[1]], support=0.25, oppose=0.4),
        Segment(name="General public", share=1, concerns=["fairness"]),
    ]
    world = World(
        proposition=proposition,
        cast=[CastMember(id=0, name=backer, stance=0.8, influence=3, activity=0)],
        crowd=Crowd(size=1500, segments=segments),
        clock=Clock(hours=4),
    )
    save_world(built, world)
    options = [
        Option(name=name, events=[Event(agent=backer, text=text)])
        for name, text in (("Insult", insult), ("Concession", concession))
    ]
    with_them = compare(options, repeats=5).options[1].segments[0]
    assert with_them.effect > 0.5
