"""What a report rests on, and what must be said about a run that is not whole."""

from mirofish_core.analysis.saved import saved_comparisons
from mirofish_core.interview.saved import saved_surveys
from mirofish_core.report.schema import Report
from mirofish_core.report.study import Study
from mirofish_core.rooms.saved import saved_transcripts
from mirofish_core.simulation.runs import load_state
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.files import digest
from mirofish_core.workspace.project import Run


def check_reportable(run: Run) -> None:
    if not run.config_path.exists() or not load_state(run).rounds_done:
        raise UserError(
            "This run has not finished a round, so there is nothing to report. "
            "Resume it, or start another."
        )


def basis_of(run: Run) -> str:
    """Changes when the run goes on, or a comparison, survey or room is added or changed."""
    state, project = load_state(run), run.project
    return digest(
        project.info().question,
        (state.status, state.rounds_done),
        [(each.id, each.judging.model_dump()) for each in saved_comparisons(project)],
        [each.id for each in saved_surveys(run)],
        [(each.id, len(each.lines)) for each in saved_transcripts(project)],
    )


def is_current(report: Report, run: Run, model: str) -> bool:
    """Written from the run as it stands, by this model. A finished one outlasts going offline."""
    same_writer = model == report.model or (not model and report.finished)
    return same_writer and report.basis == basis_of(run)


def scope_of(study: Study) -> str:
    world, wording = study.world, study.wording
    return wording(
        "front.scope" if study.has_crowd else "front.scope_no_crowd",
        proposition=world.proposition,
        crowd=wording.number(world.crowd.size),
        cast=wording.number(len(world.cast)),
        hours=_hours_run(study),
    )


def warnings_about(study: Study) -> list[str]:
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


def _hours_run(study: Study) -> str:
    return study.wording.hours(study.rounds[-1].minute)
