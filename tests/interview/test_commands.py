"""Through the desk. Offline, these wordings are known ones, so no local model loads."""

import json
import re

import pytest

from mirofish_core.api import interview as api
from mirofish_core.jobs.desk import dismiss_desks
from mirofish_core.jobs.progress import Unwatched
from mirofish_core.simulation.branching import branch_config
from mirofish_core.simulation.runs import create_run
from mirofish_core.world.schema import PLATFORMS
from tests.support.commands import invoke
from tests.support.runs import finished_run, play, started_run
from tests.support.worlds import sample_world, statement


def test_a_conversation_carries_on_after_a_restart(project, run):
    first = json.loads(
        invoke("interview", run.id, "Becker", "Who is against you?", "--json").stdout
    )
    assert [answer["platform"] for answer in first["answers"]] == ["twitter", "reddit"]
    dismiss_desks(project)
    second = invoke("interview", run.id, 3, "What about them?", "--platform", "twitter")
    named = re.search(r"disagree most with (.+?),", first["answers"][0]["text"])[1]
    assert f"I disagree with {named}" in second.stdout
    assert "simulated" in second.stdout
    afresh = invoke("interview", run.id, 3, "What about them?", "--new")
    assert "not sure who you mean" in afresh.stdout
    assert len(api.answers_table(run.id)) == 5
    assert invoke("interviews", run.id).stdout.count("Tom Becker: W") == 2


def test_several_questions_are_answered_in_turn_with_what_each_was_taken_to_mean(run):
    shown = invoke("interview", run.id, "nurse", "Where do you stand?", "--then", "Why?").stdout
    assert shown.count("Aisha Khan (id 7)") == 4
    assert "(Taken to mean: What do you think, and why?)" in shown


def test_asking_during_a_run_does_not_change_it(project):
    class Asker(Unwatched):
        def update(self, message, done=0, total=0):
            heard.extend(api.interview(asked.id, "Becker", "What do you think?"))

    world, heard = sample_world(300, 4), []
    asked, undisturbed = started_run(project, world), finished_run(project, world)
    play(asked, progress=Asker())
    assert len({answer.minute for answer in heard}) > 2
    for platform in PLATFORMS:
        log = asked.actions_path(platform).read_bytes()
        assert log == undisturbed.actions_path(platform).read_bytes()


def test_two_branches_agree_before_they_part_and_differ_after(project, run):
    branch = project.new_run()
    create_run(branch, branch_config(run, 10, [statement(hour=11.9)]))
    play(branch)

    def ask(hour):
        asked = api.side_by_side(
            [run.id, branch.id], ["Ruiz"], "What was your last post?", hour=hour
        )
        return [conversation.exchanges[0].answers[0].text for conversation in asked]

    assert len(set(ask(10))) == 1
    assert ["We have listened" in text for text in ask(None)] == [False, True]


def test_a_conversation_at_an_earlier_hour_does_not_hear_a_later_one(model, run):
    api.interview(run.id, "Becker", "Did you see the final vote?", platform="reddit")
    api.interview(run.id, "Becker", "Why?", platform="reddit", hour=2)
    api.interview(run.id, "Becker", "Why?", platform="reddit")
    assert ["final vote" in asked.text for asked in model.requests] == [True, False, True]


def test_a_survey_is_printed_saved_and_exported(run, tmp_path):
    result = invoke("survey", run.id, "Do you support it?", "--json", "-o", tmp_path / "out.csv")
    assert json.loads(result.stdout)["choices"] == ["Yes", "Not sure", "No"]
    (saved,) = api.surveys(run.id)
    assert (
        len(api.tallies_table(saved)) == len((tmp_path / "out.csv").read_bytes().splitlines()) - 1
    )


def test_a_surveys_cost_can_be_seen_without_spending_anything(model, run):
    result = invoke("survey", run.id, "Would you take the bus?", "--estimate")
    assert "1 model call" in result.stdout and not model.requests


def test_agents_are_listed_as_a_frame(run):
    found = api.find_agents(run.id, "parents who are against it", limit=3)
    assert list(found.segment) == ["Parents"] * 3 and (found.twitter < 0).all()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["interview", "Nobody Atall", "Why?"], "Nobody in this run fits"),
        (["interview", "Becker", ""], "question is empty"),
        (["interview", "Becker", "Why?", "--hour", "13"], "reached hour 12"),
        (["interview", "Becker", "Why?", "--also-in", "run-0"], "no run “run-0”"),
        (["survey", "Do you support it?", "--sample", "1000000"], "less than or equal to 2000"),
        (["survey", "Do you support it?", "-o", "out.pdf"], ".csv or .xlsx"),
    ],
)
def test_a_mistake_gives_one_message(run, arguments, message):
    result = invoke(arguments[0], run.id, *arguments[1:])
    assert result.exit_code != 0 and message in result.stderr and "Traceback" not in result.output
