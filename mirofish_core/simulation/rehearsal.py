"""A run in memory, for repeats: the same figures as `simulate`, and no files."""

from dataclasses import dataclass

from mirofish_core.simulation.checks import check_failures, check_playable
from mirofish_core.simulation.lockstep import Lockstep
from mirofish_core.simulation.minds.recorded import spoken_this_round
from mirofish_core.simulation.schema import Curves, Happening, Point, RunConfig, Speech
from mirofish_core.simulation.state.board import Board
from mirofish_core.simulation.state.timeline import minute_of
from mirofish_core.simulation.voice import Voice
from mirofish_core.world.appraisal import Appraiser


@dataclass(frozen=True)
class Rehearsal:
    """`boards` are the platforms as the run left them."""

    curves: Curves
    speech: Speech
    voiced_turns: int
    points: list[Point]
    happenings: list[Happening]
    earlier_points: list[Point]
    boards: list[Board]


def rehearse(
    config: RunConfig, voice: Voice | None, appraiser: Appraiser | None = None, points_at: float = 0
) -> Rehearsal:
    """A config with recorded `speech` needs no voice, and only new text needs an `appraiser`.

    `earlier_points` are the points as they stood before the round that holds the hour `points_at`.
    """
    check_playable(config)
    game = Lockstep(config, voice, appraiser)
    curves = {played.board.platform: [played.figures()] for played in game.platforms}
    spoken, earlier = [], []
    last_before = minute_of(points_at) // config.world.clock.minutes_per_round
    for number in range(1, config.world.clock.rounds + 1):
        for played, figures in zip(game.platforms, game.play(number), strict=True):
            curves[played.board.platform].append(figures)
            spoken += spoken_this_round(played.board)
        if number == last_before:
            earlier = game.points()
    turns = sum(played.voiced.turns for played in game.platforms)
    check_failures(turns, sum(played.voiced.failed for played in game.platforms))
    speech = Speech(acts=spoken, budgeted=game.budgeted)
    boards = [played.board for played in game.platforms]
    return Rehearsal(curves, speech, turns, game.points(), game.happenings(), earlier, boards)
