"""Interviews and surveys. They work during a run and after it, and never change it."""

from collections.abc import Sequence

import pandas as pd

from mirofish_core.interview import finding, saved
from mirofish_core.interview.conversation import (
    Interviewee,
    InterviewPlan,
    conversations_with,
    interviewees_in,
    new_conversation_id,
)
from mirofish_core.interview.recall import minute_at, recall
from mirofish_core.interview.saved import saved_conversations, saved_surveys
from mirofish_core.interview.schema import Answer, Conversation, Survey
from mirofish_core.interview.survey.questionnaire import USUAL_SAMPLE, Questionnaire
from mirofish_core.interview.tables import conversations_table, survey_table
from mirofish_core.pipeline.interview import Interview
from mirofish_core.pipeline.survey import SurveyCrowd
from mirofish_core.pipeline.task import Watcher
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.runs import load_config
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run, open_run
from mirofish_core.world.schema import Platform


def find_agents(
    run_id: str, who: str = "", *, hour: float | None = None, limit: int = 20
) -> pd.DataFrame:
    """Agents that fit an id, a name, a role, a segment or a description.

    Opinions run from −1 to 1: at the start, then on each platform at that simulated hour. In
    a choice they are of the option that the agent likes best, and `position` names it.
    """
    with RunRecord(open_run(run_id)) as record:
        until = minute_at(record, hour)
        agents = finding.find_agents(record, who or finding.Wanted(), until=until, limit=limit)
        rows = []
        for agent in agents:
            recalls = [recall(record, agent.id, platform, until) for platform in record.platforms]
            opinions = [agent.start_opinion, *(one.opinion for one in recalls)]
            positions = "; ".join(dict.fromkeys(one.standpoint.text for one in recalls))
            rows.append([agent.id, agent.name, agent.segment, *opinions, positions])
    columns = ["id", "name", "segment", "start", *record.platforms, "position"]
    return pd.DataFrame(rows, columns=columns)


def interview(
    run_id: str,
    agent: int | str,
    question: str,
    *,
    platform: Platform | None = None,
    hour: float | None = None,
    new: bool = False,
    watch: Watcher | None = None,
) -> list[Answer]:
    """One answer for each platform, each with the memories it rests on.

    At a simulated `hour` the agent knows nothing later. The latest conversation with that agent at
    that hour is carried on, unless `new` is set.
    """
    conversation = converse(
        run_id, agent, [question], platform=platform, hour=hour, new=new, watch=watch
    )
    return conversation.exchanges[-1].answers


def converse(
    run_id: str,
    agent: int | str,
    questions: Sequence[str],
    *,
    platform: Platform | None = None,
    hour: float | None = None,
    new: bool = False,
    watch: Watcher | None = None,
) -> Conversation:
    """Like `interview`, for several questions in one request. It gives the whole conversation."""
    run = open_run(run_id)
    platforms = _platforms(run, platform)
    (found,) = _found(run, [agent], platforms, hour)
    earlier = [] if new else conversations_with(run, found.id, hour)
    plan = InterviewPlan(
        conversation=earlier[0].id if earlier else new_conversation_id(),
        questions=list(questions),
        interviewees=[Interviewee(run=run.id, agent=found.id)],
        platforms=platforms,
        hour=hour,
    )
    (conversation,) = Interview(plan=plan).ask(run.project, watch)
    return conversation


def side_by_side(
    run_ids: Sequence[str],
    agents: Sequence[int | str],
    question: str | Sequence[str],
    *,
    platform: Platform | None = None,
    hour: float | None = None,
    watch: Watcher | None = None,
) -> list[Conversation]:
    """One question or several to each agent in each run or branch, with nothing asked before.

    Agents are looked up in the first run. `answers_table` turns the result into a frame.
    """
    runs = [open_run(run_id) for run_id in run_ids]
    if len({run.project for run in runs}) != 1 or not agents:
        raise UserError("Give at least one agent, and runs that all belong to one project.")
    platforms = _platforms(runs[0], platform)
    plan = InterviewPlan(
        conversation=new_conversation_id(),
        questions=[question] if isinstance(question, str) else list(question),
        interviewees=interviewees_in(runs, _found(runs[0], agents, platforms, hour)),
        platforms=platforms,
        hour=hour,
        panel=True,
    )
    return Interview(plan=plan).ask(runs[0].project, watch)


def interviews(run_id: str) -> list[Conversation]:
    """The run's saved conversations, newest first."""
    return saved_conversations(open_run(run_id))


def answers_table(conversations: str | Sequence[Conversation]) -> pd.DataFrame:
    """A row for each answer in these conversations or, given a run id, in all that it has saved."""
    if isinstance(conversations, str):
        conversations = interviews(conversations)
    return conversations_table(conversations)


def survey(
    run_id: str,
    question: str,
    *,
    choices: Sequence[str] = (),
    scale: int | None = None,
    groups: Sequence[str] = (),
    sample: int = USUAL_SAMPLE,
    platform: Platform | None = None,
    hour: float | None = None,
    watch: Watcher | None = None,
) -> Survey:
    """Ask the crowd, or only these `groups`, before the run and after it or at `hour`, and save it.

    Give `choices`, or a `scale` of that many points, or neither for yes, no and not sure.
    `tallies_table` turns the result into a frame.
    """
    asked = Questionnaire(
        question=question,
        choices=list(choices),
        scale=scale,
        groups=list(groups),
        sample=sample,
        platform=platform,
        hour=hour,
    )
    return SurveyCrowd(run_id=run_id, questionnaire=asked).ask(open_run(run_id).project, watch)


def surveys(run_id: str) -> list[Survey]:
    """The run's saved surveys, newest first."""
    return saved_surveys(open_run(run_id))


def delete_survey(run_id: str, survey_id: str) -> None:
    saved.delete_survey(open_run(run_id), survey_id)


def tallies_table(result: Survey) -> pd.DataFrame:
    """A row for each segment and choice: percent before and after, with 95% margins."""
    return survey_table(result)


def _platforms(run: Run, platform: Platform | None) -> list[Platform]:
    known = list(load_config(run).world.platforms)
    if platform not in (None, *known):
        raise UserError(f"There is no platform “{platform}”. Choose from: {', '.join(known)}.")
    return [platform] if platform else known


def _found(
    run: Run, agents: Sequence[int | str], platforms: list[Platform], hour: float | None
) -> list[Agent]:
    with RunRecord(run) as record:
        until = minute_at(record, hour)
        return [finding.find_agent(record, a, platforms=platforms, until=until) for a in agents]
