import pytest

from mirofish_core.agents.lives import life_of
from mirofish_core.agents.names import Names
from mirofish_core.question.schema import Question, QuestionOption
from mirofish_core.world.schema import FIRST_CROWD_ID
from tests.support.worlds import sample_world

CROWD = range(FIRST_CROWD_ID, FIRST_CROWD_ID + 500)


def named(*names):
    world = sample_world(question=Question(options=[QuestionOption(name="the charge")]))
    world.crowd.names = list(names)
    return Names(world)


def test_with_no_names_for_the_place_the_crowd_is_numbered():
    names = named()
    assert (names.of(1_234), names.crowd_id("person 1234")) == ("Person 1234", 1_234)
    assert names.crowd_id("Maya Ashby") is names.crowd_id("Person 3") is None


@pytest.mark.parametrize(
    "given", [("Giulia Conti", "Marco De Luca", "Sara Greco"), ("王芳", "李建国"), ("Sukarno",)]
)
def test_names_come_from_the_place_and_each_finds_its_bearer(given):
    names = named(*given, "Tom Becker")
    everyone = [names.of(agent) for agent in CROWD]
    assert everyone[: len(given)] == list(given) and "Tom" not in " ".join(everyone)
    assert [names.crowd_id(name) for name in everyone] == list(CROWD)


def test_a_world_of_format_1_keeps_the_names_that_its_runs_were_stored_with():
    names = Names(sample_world())
    assert [names.of(1_000), names.of(3_502)] == ["Maya Ashby", "Tom R. Okoro"]


def test_a_life_fits_the_group_and_its_household_fits_its_age():
    world = sample_world()
    parents = world.crowd.segments[3]
    assert life_of(world, 1_000, "Parents").age is None
    parents.ages, parents.situations = (20, 59), ["has a baby", "has teenagers"]
    lives = [life_of(world, agent, "Parents") for agent in CROWD]
    assert {life.age for life in lives} == set(range(20, 60))
    assert all((life.age < 40) == (life.household == "has a baby") for life in lives)
    assert {life.stake for life in lives} == set(parents.concerns)
