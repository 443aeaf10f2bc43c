"""Who acts."""

import numpy as np
from pydantic import Field

from mirofish_core.rules.loop import Ids, Order
from mirofish_core.simulation.chance import uniforms
from mirofish_core.simulation.platforms.registry import PLATFORM_RULES
from mirofish_core.simulation.state.board import Board, Phase
from mirofish_core.simulation.state.columns import distinct
from mirofish_core.simulation.state.timeline import HOUR

# A turn costs much the same however few come, so the night's visits are pooled into fewer hours.
NIGHT_HOURS_A_TURN = 3


@PLATFORM_RULES.register("rhythm")
class Rhythm(Order[Board]):
    """The crowd visits by the hour of the day, and less as the story ages."""

    rate: float = Field(1, ge=0, le=100, description="Scales how often the crowd visits")

    def who_acts(self, board: Board) -> Ids:
        if board.phase is Phase.NEWS:
            return np.empty(0, np.int64)
        if board.phase is Phase.ALERTS:
            return distinct(board.due.agent)
        voiced = distinct(board.schedule.during(board.step).agent)
        return np.concatenate([voiced, self._visitors(board)])

    def busyness(self, board: Board) -> float:
        hour = board.step.hour
        usual = float(board.timeline.rhythm[hour] * board.timeline.attention[hour])
        if board.timeline.is_night[hour]:
            return usual * NIGHT_HOURS_A_TURN * (hour % NIGHT_HOURS_A_TURN == 0)
        return usual

    def _visitors(self, board: Board) -> Ids:
        """Drawn by the hour, so the same people come at the same minutes for any round length."""
        step, members = board.step, board.people.audience[board.world.crowd.voiced :]
        chance = self.rate * board.habits.visits * self.busyness(board)
        if not chance:
            return members[:0]
        draws = uniforms(board.seed, "visit", step.hour, members)
        visitors = members[draws < chance * board.people.activity[members]]
        if step.end - step.start == HOUR:
            return visitors
        minutes = board.visit_minutes(visitors)
        return visitors[(step.start <= minutes) & (minutes < step.end)]


@PLATFORM_RULES.register("steady")
class Steady(Rhythm):
    """The crowd visits as often by night as by day, and never tires of the story."""

    def busyness(self, board: Board) -> float:
        return float(np.mean(board.world.clock.rhythm))
