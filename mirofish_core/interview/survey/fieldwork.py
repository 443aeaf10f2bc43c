"""Running a survey: the same sample is asked before the run and after it."""

from itertools import cycle

from mirofish_core.interview.recall import Recall, minute_at, recall
from mirofish_core.interview.schema import Response, Survey
from mirofish_core.interview.survey.questionnaire import Questionnaire, form_of
from mirofish_core.interview.survey.sampling import draw_sample, tally
from mirofish_core.interview.survey.surveyor import Mark, Surveyor
from mirofish_core.jobs.progress import Progress
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run, new_id
from mirofish_core.world.schema import PLATFORMS

NO_ANSWER = "(no usable answer)"


def conduct(run: Run, asked: Questionnaire, surveyor: Surveyor, progress: Progress) -> Survey:
    """Unless one platform is chosen, half the sample answers from each."""
    platforms = [asked.platform] if asked.platform else PLATFORMS
    with RunRecord(run) as record:
        if not len(segment_index := record.segment_index()):
            raise UserError("This run has no crowd to survey. Ask the cast side by side instead.")
        form = form_of(asked, record.world.language)
        minute = minute_at(record, asked.hour)
        strata = draw_sample(segment_index, asked.sample, record.config.seed)
        weights = {agent: s.size / len(s.agents) for s in strata for agent in s.agents}
        after = [recall(record, a, on, minute) for a, on in zip(weights, cycle(platforms))]
        before = [Recall(record, person.agent, person.platform, 0) for person in after]
        marked = surveyor.ask(form, [*before, *after], progress)

    def label(mark: Mark) -> str:
        return NO_ANSWER if mark.choice is None else form.choices[mark.choice]

    responses = [
        Response(
            agent_id=person.agent.id,
            agent=person.agent.name,
            segment=person.agent.segment,
            platform=person.platform,
            weight=weights[person.agent.id],
            before=label(first),
            after=label(second),
            reason=second.reason,
        )
        for person, first, second in zip(
            after, marked.marks[: len(after)], marked.marks[len(after) :], strict=True
        )
    ]
    choices = form.choices + [NO_ANSWER] * any(mark.choice is None for mark in marked.marks)
    return Survey(
        id=new_id("survey"),
        run=run.id,
        question=form.question,
        choices=choices,
        scale=form.scale,
        minute=minute,
        platform=asked.platform,
        method=marked.method,
        tallies=tally(responses, choices, len(platforms)),
        responses=responses,
    )
