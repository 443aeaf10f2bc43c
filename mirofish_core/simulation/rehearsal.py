"""A run in memory, for repeats: the same figures as `simulate`, and no files."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

from mirofish_core.simulation.checks import check_failures, check_playable
from mirofish_core.simulation.lockstep import Lockstep
from mirofish_core.simulation.minds.recorded import spoken_this_round
from mirofish_core.simulation.schema import Curves, Happening, Point, RunConfig, Speech, Spoken
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.timeline import minute_of
from mirofish_core.simulation.voice import Voice
from mirofish_core.world.appraisal import Appraiser
from mirofish_core.world.schema import Event


@dataclass(frozen=True)
class Rehearsal:
    """`boards` are the platforms as the run left them."""

    curves: Curves
    speech: Speech
    voiced_turns: int
    points: list[Point]
    happenings: list[Happening]
    boards: list[Board]


class RunInMemory:
    """A config with recorded `speech` needs no voice, and only new text needs an `appraiser`."""

    def __init__(
        self, config: RunConfig, voice: Voice | None, appraiser: Appraiser | None = None
    ) -> None:
        check_playable(config)
        self._world, self._unchanging = config.world, (config, voice, appraiser)
        self.game = Lockstep(config, voice, appraiser)
        self._curves = {each.board.platform: [each.figures()] for each in self.game.platforms}
        self._spoken: list[Spoken] = []
        self._added: Sequence[Event] = ()
        self._rounds_done = 0

    def play_until(self, hour: float) -> None:
        """Play the rounds before the one that holds this hour."""
        self._play_to(minute_of(hour) // self._world.clock.minutes_per_round)

    def add(self, events: Sequence[Event]) -> None:
        """Go on as if the world had always ended with these events, which are yet to come."""
        self._added = [*self._added, *events]

    def copy(self) -> "RunInMemory":
        """What no run changes is shared with it, which makes copying quicker."""
        world = self._world
        shared: list[object] = [
            *self._unchanging,
            world,
            *world.arguments,
            *world.cast,
            *self._spoken,
        ]
        shared += (end for ends in self._curves.values() for end in ends)
        return deepcopy(self, {id(part): part for part in shared})

    def finish(self) -> Rehearsal:
        self._play_to(self._world.clock.rounds)
        game = self.game
        turns = sum(played.voiced.turns for played in game.platforms)
        check_failures(turns, sum(played.voiced.failed for played in game.platforms))
        speech = Speech(acts=self._spoken, budgeted=game.budgeted)
        boards = [played.board for played in game.platforms]
        return Rehearsal(self._curves, speech, turns, game.points(), game.happenings(), boards)

    def _play_to(self, last: int) -> None:
        for number in range(self._rounds_done + 1, min(last, self._world.clock.rounds) + 1):
            ends = self.game.play(number, self._added)
            self._added, self._rounds_done = (), number
            for played, figures in zip(self.game.platforms, ends, strict=True):
                self._curves[played.board.platform].append(figures)
                self._spoken += spoken_this_round(played.board)


def rehearse(
    config: RunConfig, voice: Voice | None, appraiser: Appraiser | None = None
) -> Rehearsal:
    return RunInMemory(config, voice, appraiser).finish()
