"""Running a survey: the crowd is asked as it was at the start, and as it is at a later hour."""

from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from mirofish_core.interview.recall import minute_at
from mirofish_core.interview.schema import Response, Survey, Tally
from mirofish_core.interview.survey.questionnaire import Questionnaire, SurveyForm, form_of
from mirofish_core.simulation.record import RunRecord
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import Run, new_id
from mirofish_core.world.schema import Platform


@dataclass(frozen=True)
class Fieldwork:
    """`sizes` gives how many of the crowd are in each group that is asked, by its name."""

    record: RunRecord
    form: SurveyForm
    minute: int
    platforms: list[Platform]
    sizes: dict[str, int]
    sample: int


@dataclass(frozen=True)
class SurveyFindings:
    """`method` tells the reader how the answers were arrived at."""

    method: str
    tallies: list[Tally]
    responses: list[Response] = field(default_factory=list)
    reasons: dict[str, str] = field(default_factory=dict)


class Surveyor(Protocol):
    def ask(self, work: Fieldwork) -> SurveyFindings: ...


def conduct(run: Run, asked: Questionnaire, surveyor: Surveyor) -> Survey:
    with RunRecord(run) as record:
        form, minute = form_of(asked, record.world), minute_at(record, asked.hour)
        platforms = [asked.platform] if asked.platform else list(record.platforms)
        sizes = _sizes(record, asked.groups)
        found = surveyor.ask(Fieldwork(record, form, minute, platforms, sizes, asked.sample))
    return Survey(
        id=new_id("survey"),
        run=run.id,
        question=form.question,
        choices=list(dict.fromkeys(tally.choice for tally in found.tallies)),
        scale=form.scale,
        minute=minute,
        platform=asked.platform,
        groups=list(sizes) if asked.groups else [],
        **vars(found),
    )


def _sizes(record: RunRecord, wanted: list[str]) -> dict[str, int]:
    names = [segment.name for segment in record.world.crowd.segments]
    counts = np.bincount(record.segment_index(), minlength=len(names)).tolist()
    sizes = {name: count for name, count in zip(names, counts, strict=True) if count}
    if not sizes:
        raise UserError("This run has no crowd to survey. Ask the cast side by side instead.")
    known = {name.casefold() for name in sizes}
    if unknown := [name for name in wanted if name.strip().casefold() not in known]:
        raise UserError(f"Nobody is in a group “{unknown[0]}”. Choose from: {', '.join(sizes)}.")
    chosen = {name.strip().casefold() for name in wanted} or known
    return {name: size for name, size in sizes.items() if name.casefold() in chosen}
