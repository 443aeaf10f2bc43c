"""Which of a run's surveys and rooms go into its report."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from mirofish_core.interview.saved import saved_surveys
from mirofish_core.interview.schema import Survey
from mirofish_core.rooms.saved import saved_transcripts
from mirofish_core.rooms.transcript import Transcript
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import lock_for, read_model, write_model
from mirofish_core.workspace.project import Run

NEWEST = 3
FEWEST_SPEECHES = 4  # A room that has not ended counts as held once this much has been said.
# How format 1 describes an offline survey that it answered with the tally of support.
FORMAT_1_TALLY = "Read from each person's opinion of"


class Selection(BaseModel):
    """What the analyst has put in or left out, by id. Anything else goes by the default."""

    included: dict[str, bool] = {}


@dataclass(frozen=True)
class Candidate:
    """`barred` says why it can never be a finding."""

    item: Survey | Transcript
    included: bool
    barred: str = ""

    @property
    def title(self) -> str:
        return self.item.question if isinstance(self.item, Survey) else self.item.title

    @property
    def kind(self) -> str:
        return "survey" if isinstance(self.item, Survey) else "room"


def candidates(run: Run) -> list[Candidate]:
    """Surveys, then rooms in which somebody has spoken, each with the newest first.

    By default the newest few go in, of the rooms only those held with the project's own people.
    """
    surveys = saved_surveys(run)
    rooms = [t for t in saved_transcripts(run.project) if t.run in (run.id, None) and speeches(t)]
    barred = {survey.id: _why_no_finding(survey) for survey in surveys}
    usual = [survey.id for survey in surveys if not barred[survey.id]][:NEWEST]
    usual += [room.id for room in rooms if _is_evidence(room)][:NEWEST]
    chosen = _load(run).included
    items: list[Survey | Transcript] = [*surveys, *rooms]
    return [
        Candidate(
            item,
            chosen.get(item.id, item.id in usual) and not barred.get(item.id),
            barred.get(item.id, ""),
        )
        for item in items
    ]


def chosen_surveys(run: Run) -> list[Survey]:
    return [c.item for c in candidates(run) if c.included and isinstance(c.item, Survey)]


def chosen_rooms(run: Run) -> list[Transcript]:
    return [c.item for c in candidates(run) if c.included and isinstance(c.item, Transcript)]


def has_chosen(run: Run) -> bool:
    return _path(run).exists()


def choose(run: Run, choices: dict[str, bool]) -> None:
    known = {candidate.item.id: candidate for candidate in candidates(run)}
    for item, include in choices.items():
        if item not in known:
            listed = f"Choose from: {', '.join(known)}." if known else "It has none."
            raise UserError(f"“{item}” is not a survey or a room of this run. {listed}")
        if include and known[item].barred:
            raise UserError(f"“{known[item].title}” cannot go in the report. {known[item].barred}")
    _path(run).parent.mkdir(exist_ok=True)
    with lock_for(_path(run)):
        write_model(_path(run), Selection(included=_load(run).included | choices))


def speeches(room: Transcript) -> int:
    return sum(line.is_speech and not line.by_analyst for line in room.lines)


def _is_evidence(room: Transcript) -> bool:
    """A demonstration has people of its own, and a room that was only opened has said nothing."""
    own_people = any(person.from_project for person in room.people)
    return own_people and (room.ending is not None or speeches(room) >= FEWEST_SPEECHES)


def _why_no_finding(survey: Survey) -> str:
    if survey.method.startswith(FORMAT_1_TALLY):
        return "An earlier version answered it from opinion alone, whatever it asked. Ask it again."
    return ""


def _path(run: Run) -> Path:
    return run.folder / "report" / "selection.json"


def _load(run: Run) -> Selection:
    return read_model(_path(run), Selection) if _path(run).exists() else Selection()
