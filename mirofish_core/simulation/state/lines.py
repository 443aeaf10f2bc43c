"""Every distinct text of a platform, with how it lands. Posts hold numbers into this table."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.rules.loop import NOTHING
from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.positions import option_index, position_indexes
from mirofish_core.simulation.state.columns import ColumnTable
from mirofish_core.simulation.state.starting_views import segment_weights
from mirofish_core.world.schema import Appraisal, World

# An agent has one bit for each idea it has heard. The crowd's arguments, news and voiced
# speech each have their own range, so that a new statement is never mistaken for a worn point.
CROWD_IDEAS, NEWS_IDEAS, VOICED_IDEAS = 128, 64, 192
IDEAS = CROWD_IDEAS + NEWS_IDEAS + VOICED_IDEAS
NO_IDEA = CROWD_IDEAS - 1  # That of a plain reaction, so that reading one wears out no point.


@dataclass(frozen=True)
class NewText:
    """Text that has no line yet. `key` is the stable key of the post it becomes."""

    text: str
    key: int = 0
    argument: int | None = None
    appraisal: Appraisal | None = None
    news: bool = False


class Lines(ColumnTable):
    """`shift`, `interest` and `moved` have a column for each segment, and one for the cast.

    `option` indexes the world's options, and `position` the positions, for share of voice.
    `moved` sums the changes of view that the line has caused.
    """

    def __init__(self, world: World) -> None:
        self._world, self._weights = world, segment_weights(world).tolist()
        self._unsure = {n for n, argument in enumerate(world.arguments) if argument.unsure}
        # A line about no option is filed under the first by name, so that their order is moot.
        self._no_option = world.options.index(min(world.options))
        self._topics: list[str] = []
        self._numbers: dict[tuple[object, ...], int] = {}
        self._news = 0
        self.withdrawn: set[int] = set()
        self.texts: list[str] = []
        self.stance = np.zeros(0, np.float32)
        self.option = np.zeros(0, np.int64)
        self.position = np.zeros(0, np.int64)
        self.emotion = np.zeros(0, np.float32)
        self.argument = np.zeros(0, np.int64)
        self.idea = np.zeros(0, np.int64)
        self.topical = np.zeros(0, bool)
        self.shift = np.zeros((0, len(self._weights) + 1), np.float32)
        self.interest = np.zeros((0, len(self._weights) + 1), np.float32)
        self.moved = np.zeros((0, len(self._weights) + 1))
        self.number(NewText(""))

    def number(self, draft: NewText) -> int:
        """The line of this text, added if it is new."""
        score = draft.appraisal
        judged = score and (score.stance, score.option, *score.shifts)
        identity = (draft.text, draft.argument, draft.news, judged)
        if identity not in self._numbers:
            self._numbers[identity] = self._add([draft.text], draft, self._idea(draft))
        return self._numbers[identity]

    def add_wordings(self, texts: list[str], argument: int, appraisal: Appraisal | None) -> int:
        """Add the crowd's ways of making an argument, and return the number of the first."""
        point = NewText("", argument=argument, appraisal=appraisal)
        return self._add(texts, point, argument % NO_IDEA)

    def add_reactions(self, texts: list[str], argument: int, appraisal: Appraisal | None) -> int:
        """Add replies with the side and the heat of an argument, but no point that could move."""
        first = self._add(texts, NewText("", argument=argument, appraisal=appraisal), NO_IDEA)
        self.shift[first : self.size], self.argument[first : self.size] = 0, NOTHING
        return first

    def is_reaction(self, line: Any) -> Any:
        return self.idea[line] == NO_IDEA

    def withdraw(self, option: int) -> None:
        """Nothing said about the option, before or after, moves anyone any more."""
        self.withdrawn.add(option)
        self.shift[self.option == option] = 0

    def set_topics(self, topics: list[str]) -> None:
        self._topics = [topic.strip().casefold() for topic in topics if topic.strip()]
        self.topical[: self.size] = self._are_topical(self.texts)

    def argument_of(self, line: int) -> int | None:
        argument = int(self.argument[line])
        return None if argument == NOTHING else argument

    def option_of(self, line: int) -> str:
        """Its name in a choice, if the line says anything about one."""
        about_one = self._world.is_choice and (self.stance[line] or self.shift[line].any())
        return self._world.options[self.option[line]] if about_one else ""

    def moved_by_argument(self, arguments: int) -> NDArray[Any]:
        """It has one more row, for the lines that make no argument of the bank."""
        moved = np.zeros((arguments + 1, self.moved.shape[1]))
        np.add.at(moved, self.argument[: self.size], self.moved[: self.size])
        return moved

    def _add(self, texts: list[str], like: NewText, idea: int) -> int:
        first, score = self.size, like.appraisal
        option = option_index(self._world, score.option) if score else None
        views = np.zeros((len(self._world.options), 1))
        shift: list[float] | float = 0
        if score and option is not None and like.argument not in self._unsure:
            views[option] = score.stance
            shift = 0 if option in self.withdrawn else self._with_average(score.shifts)
        self.texts += texts
        self.append(
            len(texts),
            stance=views.sum(),
            option=self._no_option if option is None else option,
            position=position_indexes(views),
            emotion=score.emotion if score else 0,
            argument=NOTHING if like.argument is None else like.argument,
            idea=idea,
            topical=self._are_topical(texts),
            shift=shift,
            interest=self._with_average(score.interest) if score else 0,
        )
        return first

    def _are_topical(self, texts: list[str]) -> list[bool]:
        return [any(topic in text for topic in self._topics) for text in map(str.casefold, texts)]

    def _idea(self, draft: NewText) -> int:
        if draft.news:
            self._news += 1
            return CROWD_IDEAS + self._news % NEWS_IDEAS
        point = draft.argument
        if point is None:  # Counted from the top, away from the numbers that arguments have.
            point = VOICED_IDEAS - 1 - int(uniform(0, draft.text) * VOICED_IDEAS * 2 / 3)
        return CROWD_IDEAS + NEWS_IDEAS + point % VOICED_IDEAS

    def _with_average(self, scores: list[float]) -> list[float]:
        return [*scores, sum(s * w for s, w in zip(scores, self._weights, strict=True))]
