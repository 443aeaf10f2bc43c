"""Interviews and surveys. They work during a run and after it, and never change it."""

from collections.abc import Sequence

import pandas as pd

from mirofish_core.interview import finding, saved
from mirofish_core.interview.conversation import (
    Seat,
    Sitting,
    conversations_with,
    new_conversation_id,
    seats_in,
)
from mirofish_core.interview.recall import minute_at, recall
from mirofish_core.interview.saved import saved_conversations, saved_surveys
from mirofish_core.interview.schema import Answer, Conversation, Survey
from mirofish_core.interview.survey.questionnaire import USUAL_SAMPLE, Questionnaire
from mirofish_core.interview.tables import conversations_table, survey_table
from mirofish_core.pipeline.interview import Interview
from mirofish_core.pipeline.run_options import chosen_platforms
from mirofish_core.pipeline.survey import SurveyCrowd
from mirofish_core.pipeline.task import Watcher
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Agent
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run, open_run
from mirofish_core.world.schema import PLATFORMS, Platform


def find_agents(
    run_id: str, who: str = "", *, hour: float | None = None, limit: int = 20
) -> pd.DataFrame:
    """Agents that fit an id, a name, a segment or words like "someone who changed their mind".

    Opinions run from −1 to 1: at the start, then on each platform at that simulated hour.
    """
    with RunRecord(open_run(run_id)) as record:
        until = minute_at(record, hour)
        agents = finding.find_agents(record, who or finding.Wanted(), until=until, limit=limit)
        rows = [
            [agent.id, agent.name, agent.segment, agent.start_opinion]
            + [recall(record, agent.id, platform, until).opinion for platform in PLATFORMS]
            for agent in agents
        ]
    return pd.DataFrame(rows, columns=["id", "name", "segment", "start", *PLATFORMS])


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
    run, platforms = open_run(run_id), chosen_platforms(platform)
    (found,) = _found(run, [agent], platforms, hour)
    earlier = [] if new else conversations_with(run, found.id, hour)
    sitting = Sitting(
        conversation=earlier[0].id if earlier else new_conversation_id(),
        question=question,
        seats=[Seat(run=run.id, agent=found.id)],
        platforms=platforms,
        hour=hour,
    )
    (conversation,) = Interview(sitting=sitting).ask(run.project, watch)
    return conversation.exchanges[-1].answers


def side_by_side(
    run_ids: Sequence[str],
    agents: Sequence[int | str],
    question: str,
    *,
    platform: Platform | None = None,
    hour: float | None = None,
    watch: Watcher | None = None,
) -> list[Conversation]:
    """One question to each agent in each run or branch of a project, with nothing asked before.

    Agents are looked up in the first run. `answers_table` turns the result into a frame.
    """
    runs, platforms = [open_run(run_id) for run_id in run_ids], chosen_platforms(platform)
    if len({run.project for run in runs}) != 1 or not agents:
        raise UserError("Give at least one agent, and runs that all belong to one project.")
    sitting = Sitting(
        conversation=new_conversation_id(),
        question=question,
        seats=seats_in(runs, _found(runs[0], agents, platforms, hour)),
        platforms=platforms,
        hour=hour,
        panel=True,
    )
    return Interview(sitting=sitting).ask(runs[0].project, watch)


def answers_table(conversations: str | Sequence[Conversation]) -> pd.DataFrame:
    """A row for each answer in these conversations or, given a run id, in all that it has saved."""
    if isinstance(conversations, str):
        conversations = saved_conversations(open_run(conversations))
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


def _found(
    run: Run, agents: Sequence[int | str], platforms: list[Platform], hour: float | None
) -> list[Agent]:
    with RunRecord(run) as record:
        until = minute_at(record, hour)
        return [finding.find_agent(record, a, platforms=platforms, until=until) for a in agents]
