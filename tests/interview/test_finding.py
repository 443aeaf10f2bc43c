import pytest

from mirofish_core.interview.finding import Wanted, counterpart, find_agent, find_agents
from mirofish_core.interview.recall import minute_at, recall
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import PLATFORMS, side_of
from tests.support.runs import finished_run, started_run
from tests.support.worlds import TRAM, choice_world, sample_world


@pytest.mark.parametrize("who", [3, "3", "Tom Becker", " tom becker ", "Becker", "Tom"])
def test_a_cast_member_is_found_by_id_name_alias_or_part_of_a_name(record, who):
    assert find_agent(record, who).name == "Tom Becker"


def test_a_crowd_member_is_found_by_id_or_name(record):
    agent = find_agent(record, 2345)
    assert agent.segment and find_agent(record, agent.name) == agent


def test_someone_who_changed_their_mind_did(record):
    agent = find_agent(record, "someone who changed their mind")
    assert {recall(record, agent.id, p).standpoint.side for p in PLATFORMS} != {
        side_of(agent.start_opinion)
    }


def test_segment_and_stance_combine(record):
    found = find_agents(record, "a shop owner who supports the charge", platforms=["reddit"])
    assert found == find_agents(record, Wanted("Shop owners", "support"), platforms=["reddit"])
    assert len(found) == 20
    assert {(a.segment, recall(record, a.id, "reddit").standpoint.side) for a in found} == {
        ("Shop owners", "support")
    }


def test_nobody_has_changed_their_mind_at_the_start(record):
    assert find_agents(record, Wanted(changed=True), until=0) == []


@pytest.mark.parametrize(
    "who", ["Tim Changson", "Bus Company", "someone who did not change their mind", "99999", ""]
)
def test_a_stranger_never_answers_for_a_name_that_fits_nobody(record, who):
    with pytest.raises(UserError, match=r"Nobody in this run fits.*Elena Ruiz.*Shop owners"):
        find_agent(record, who)


def test_a_name_that_fits_several_is_refused(record):
    with pytest.raises(UserError, match=r"several agents.*Harwick Courier \(id 2\)"):
        find_agent(record, "Harwick")


def test_the_same_actor_is_found_in_a_run_whose_cast_was_edited(project, record):
    world = sample_world(100, 2, events=[], arguments=[])
    world.cast = [world.cast[3].model_copy(update={"id": 0, "follows": []})]
    with RunRecord(started_run(project, world)) as other:
        assert counterpart(other, record.agent(3)).id == 0
        with pytest.raises(UserError, match="Elena Ruiz is not in every run"):
            counterpart(other, record.agent(0))


def test_an_hour_falls_back_to_the_last_whole_round_and_cannot_pass_the_run(record):
    assert [minute_at(record, hour) for hour in (None, 0, 2.5, 36)] == [2160, 0, 120, 2160]
    for hour in (-1, 37, float("nan")):
        with pytest.raises(UserError, match="from 0 to 36"):
            minute_at(record, hour)


@pytest.mark.parametrize(
    ("role", "name"),
    [
        ("the mayor", "Elena Ruiz"),
        ("a journalist", "Harwick Courier"),
        ("scientist", "Priya Nair"),
        ("nurse", "Aisha Khan"),
    ],
)
def test_a_cast_member_is_found_by_role(record, role, name):
    assert find_agent(record, role).name == name


def test_a_role_is_found_under_another_name_and_refused_if_several_have_it(record):
    record.world = record.world.model_copy(deep=True)
    record.world.cast[3].bio = "Chief executive of Becker Tools, who met the mayor."
    assert find_agent(record, "CEO").name == "Tom Becker"
    with pytest.raises(UserError, match="several agents"):
        find_agent(record, "official")


def test_a_candidate_is_not_found_as_their_own_supporter(project):
    world = choice_world(100, 1)
    candidate = max(world.cast, key=lambda member: member.choices[TRAM])
    candidate.name = TRAM
    with RunRecord(finished_run(project, world)) as choice:
        found = find_agents(choice, Wanted(side=TRAM))
    assert found and candidate.id not in [agent.id for agent in found]


def test_in_a_choice_people_are_found_by_the_option_they_back(project):
    with RunRecord(finished_run(project, choice_world(300, 2))) as choice:
        found = find_agents(choice, "parents who support the tram", platforms=["reddit"])
        backed = {recall(choice, agent.id, "reddit").standpoint.favourite for agent in found}
        assert backed == {TRAM} and {agent.segment for agent in found} == {"Parents"}
        assert find_agents(choice, "someone against the tram") == []
