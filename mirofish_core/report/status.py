"""What a report rests on, and what must be said about a run that is not whole."""

from typing import TYPE_CHECKING

from mirofish_core.analysis.saved import saved_comparisons
from mirofish_core.documents.sources import load_documents
from mirofish_core.interview.saved import saved_surveys
from mirofish_core.interview.schema import Survey
from mirofish_core.report.schema import Report
from mirofish_core.report.selection import chosen_rooms, chosen_surveys, has_chosen
from mirofish_core.rooms.saved import saved_transcripts
from mirofish_core.rooms.transcript import Transcript
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest
from mirofish_core.workspace.project import Project, Run
from mirofish_core.workspace.settings import PASTE, Settings

if TYPE_CHECKING:
    from mirofish_core.report.study import Study


def check_reportable(run: Run) -> None:
    if not run.config_path.exists() or not load_state(run).rounds_done:
        raise UserError(
            "This run has not finished a round, so there is nothing to report. "
            "Resume it, or start another."
        )


def basis_of(run: Run) -> str:
    """Changes when the run goes on, or with a comparison, a chosen survey or room, or privacy."""
    return _fingerprint(run, chosen_surveys(run), chosen_rooms(run))


def rests_on(report: Report, run: Run) -> bool:
    """Format 1 used every survey and room, and such a report holds until one of those changes."""
    if report.is_earlier_version and not has_chosen(run):
        return report.basis == _fingerprint(run, saved_surveys(run), saved_transcripts(run.project))
    return report.basis == basis_of(run)


def _fingerprint(run: Run, surveys: list[Survey], rooms: list[Transcript]) -> str:
    """What format 1 did not have is left out when it is empty, so that its fingerprints match."""
    state, project = load_state(run), run.project
    private = private_documents(project)
    return digest(
        project.info().question,
        (state.status, state.rounds_done),
        [
            (each.id, each.judging.model_dump(exclude=set() if each.choices else {"target"}))
            for each in saved_comparisons(project)
        ],
        [each.id for each in surveys],
        [(each.id, len(each.lines)) for each in rooms],
        *([private] if private else []),
    )


def private_documents(project: Project) -> list[str]:
    return [document.name for document in load_documents(project) if document.private]


def may_hold_private(report: Report, run: Run) -> bool:
    """A report that is out of date may predate the marking of a document as private."""
    unmarked = bool(private_documents(run.project)) and not rests_on(report, run)
    return report.holds_private or unmarked


def is_current(report: Report, run: Run, model: str) -> bool:
    """Written from the run as it stands, by this model. A finished one outlasts going offline."""
    return report.finished and model in ("", report.model) and rests_on(report, run)


def writing_model(settings: Settings, *, by_paste: bool = False) -> str:
    """The model that writes reports. In paste mode there is none, unless the analyst wishes."""
    return PASTE if by_paste else settings.llm_model_name if settings.has_endpoint else ""


def scope_of(study: "Study") -> str:
    """The question as it was understood, and the size of the run."""
    world, wording = study.world, study.wording
    kind = "open" if world.is_open else "choice" if world.is_choice else "for_or_against"
    meaning = wording(
        f"front.meaning.{kind}",
        proposition=world.proposition,
        options=wording.listing(world.options),
    )
    size = wording(
        "front.scope" if study.has_crowd else "front.scope_no_crowd",
        crowd=wording.number(world.crowd.size),
        cast=wording.number(len(world.cast)),
        hours=_hours_run(study),
        platforms=wording.listing([platform.title() for platform in study.record.platforms]),
    )
    return wording.paragraph(meaning, size)


def warnings_about(study: "Study") -> list[str]:
    state, config, wording = study.record.state, study.record.config, study.wording
    applies = {
        "failed": state.status == "failed",
        "unfinished": state.status != "finished" and state.rounds_done < study.world.clock.rounds,
        "oasis": config.engine == "oasis",
        "failed_turns": state.failed_turns > 0,
        "branch": config.parent is not None,
    }
    fields = {
        "hours": _hours_run(study),
        "planned": study.world.clock.hours,
        "failed": wording.number(state.failed_turns),
        "turns": wording.number(state.voiced_turns),
        "branch_hour": f"{config.branch_hour or 0:g}",
    }
    return [wording(f"front.{key}", **fields) for key, holds in applies.items() if holds]


def _hours_run(study: "Study") -> str:
    return study.wording.hours(study.rounds[-1].minute)
