"""Playing a run and recording it. Resuming is playing it again, checked against its log."""

import time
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
from mirofish_core.workspace.wording import hour_text
from mirofish_core.world.appraisal import Appraiser, appraised
from mirofish_core.world.schema import Event, World


def simulate(run: Run, voice: Voice, appraiser: Appraiser, progress: Progress) -> RunState:
    """Start or resume `run`, whose world is appraised. Raises `UserError` if it ends failed."""
    if (state := load_state(run)).status == "finished":
        return state
    config = load_config(run)
    check_playable(config)
    clock = config.world.clock
    seconds_a_round = control.least_seconds(run) / clock.rounds
    progress.update("Gathering the crowd", 0, clock.rounds)
    game, world = Lockstep(config, voice, appraiser), config.world
    with Recorder(run, [played.board for played in game.platforms]) as recorder:
        recorder.start()
        for number in range(1, clock.rounds + 1):
            hour = f"simulated {hour_text(round_end(clock, number - 1) / HOUR)} of {clock.hours}"
            show = partial(progress.update, done=number - 1, total=clock.rounds)
            is_new = number > state.rounds_done
            if is_new and control.is_paused(run):
                recorder.mark("paused")
                control.wait_while_paused(run, partial(show, f"Paused before {hour}"))
                recorder.mark("running")
            show(f"{'Playing' if is_new else 'Replaying'} {hour}")
            began = time.monotonic()
            if injected := control.begin_round(run, number):
                world = _with_injected(game, world, injected, appraiser)
                injected = world.events[-len(injected) :]
            figures = game.play(number, injected)
            turns = sum(played.voiced.turns for played in game.platforms)
            recorder.write(figures, turns, sum(played.voiced.failed for played in game.platforms))
            if is_new and seconds_a_round:
                time.sleep(max(0, began + seconds_a_round - time.monotonic()))
        state = recorder.finish(_unposted(config.world))
    for notice in state.notices:
        progress.notice(notice)
    return state


def _with_injected(game: Lockstep, world: World, events: list[Event], judge: Appraiser) -> World:
    """Events are judged in the light of those before them, so later ones are judged again."""
    world = appraised(world.model_copy(update={"events": [*world.events, *events]}), judge)
    for played in game.platforms:
        played.script.rejudge(world.events)
    return world


def _unposted(world: World) -> list[str]:
    hours = world.clock.hours
    return [
        f"The event at hour {event.hour:g} was never posted: the run ends at hour {hours}."
        for event in world.events
        if minute_of(event.hour) >= hours * HOUR
    ]
