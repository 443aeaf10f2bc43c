"""Playing a run and recording it. Resuming is playing it again, checked against its log."""

from functools import partial

from mirofish_core.jobs.progress import Progress
from mirofish_core.simulation import control
from mirofish_core.simulation.checks import check_playable
from mirofish_core.simulation.lockstep import Lockstep
from mirofish_core.simulation.recording.recorder import Recorder
from mirofish_core.simulation.runs import load_config, load_state
from mirofish_core.simulation.schema import RunState
from mirofish_core.simulation.state.timeline import HOUR, minute_of, round_end
from mirofish_core.simulation.voice import Voice
from mirofish_core.workspace.project import Run
from mirofish_core.world.appraisal import Appraiser, appraised
from mirofish_core.world.schema import Event, World


def simulate(run: Run, voice: Voice, appraiser: Appraiser, progress: Progress) -> RunState:
    """Start or resume `run`, whose world is appraised. Raises `UserError` if it ends failed."""
    if (state := load_state(run)).status == "finished":
        return state
    config = load_config(run)
    check_playable(config)
    clock = config.world.clock
    progress.update("Gathering the crowd", 0, clock.rounds)
    game = Lockstep(config, voice, appraiser)
    with Recorder(run, [stage.board for stage in game.stages]) as recorder:
        recorder.start()
        for number in range(1, clock.rounds + 1):
            hour = f"simulated hour {round_end(clock, number - 1) // HOUR + 1} of {clock.hours}"
            show = partial(progress.update, done=number - 1, total=clock.rounds)
            is_new = number > state.rounds_done
            if is_new and control.is_paused(run):
                recorder.mark("paused")
                control.wait_while_paused(run, partial(show, f"Paused before {hour}"))
                recorder.mark("running")
            show(f"{'Playing' if is_new else 'Replaying'} {hour}")
            injected = _appraised(config.world, control.begin_round(run, number), appraiser)
            figures = game.play(number, injected)
            turns = sum(stage.voiced.turns for stage in game.stages)
            recorder.write(figures, turns, sum(stage.voiced.failed for stage in game.stages))
        state = recorder.finish(_unposted(config.world))
    for notice in state.notices:
        progress.notice(notice)
    return state


def _appraised(world: World, events: list[Event], appraiser: Appraiser) -> list[Event]:
    if not events:
        return []
    return appraised(world.model_copy(update={"events": events}), appraiser).events


def _unposted(world: World) -> list[str]:
    hours = world.clock.hours
    return [
        f"The event at hour {event.hour:g} was never posted: the run ends at hour {hours}."
        for event in world.events
        if minute_of(event.hour) >= hours * HOUR
    ]
