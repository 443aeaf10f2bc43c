"""Every distinct text of a platform, with how it lands. Posts hold numbers into this table."""

from dataclasses import dataclass

import numpy as np

from mirofish_core.rules.loop import NOTHING
from mirofish_core.simulation.chance import uniform
from mirofish_core.simulation.state.columns import Table
from mirofish_core.simulation.state.people import segment_weights
from mirofish_core.world.schema import Appraisal, World

# An agent has one bit for each idea it has heard. The crowd's arguments, news and voiced
# speech each have their own range, so that a new statement is never mistaken for a worn point.
CROWD_IDEAS, NEWS_IDEAS, VOICED_IDEAS = 96, 64, 96
IDEAS = CROWD_IDEAS + NEWS_IDEAS + VOICED_IDEAS


@dataclass(frozen=True)
class Draft:
    """Text that has no line yet. `key` is the stable key of the post it becomes."""

    text: str
    key: int = 0
    argument: int | None = None
    appraisal: Appraisal | None = None
    news: bool = False


class Lines(Table):
    """`persuasiveness` and `interest` have a column for each segment, and one for the cast."""

    def __init__(self, world: World) -> None:
        self._weights = segment_weights(world).tolist()
        self._topics: list[str] = []
        self._numbers: dict[tuple[object, ...], int] = {}
        self._news = 0
        self.texts: list[str] = []
        self.stance = np.zeros(0, np.float32)
        self.emotion = np.zeros(0, np.float32)
        self.argument = np.zeros(0, np.int64)
        self.idea = np.zeros(0, np.int64)
        self.topical = np.zeros(0, bool)
        self.persuasiveness = np.zeros((0, len(self._weights) + 1), np.float32)
        self.interest = np.zeros((0, len(self._weights) + 1), np.float32)
        self.number(Draft(""))

    def number(self, draft: Draft) -> int:
        """The line of this text, added if it is new."""
        score = draft.appraisal
        identity = (draft.text, draft.argument, draft.news, score and score.model_dump_json())
        if identity not in self._numbers:
            self._numbers[identity] = self._add([draft.text], draft, self._idea(draft))
        return self._numbers[identity]

    def add_wordings(self, texts: list[str], argument: int, appraisal: Appraisal | None) -> int:
        """Add the crowd's ways of making an argument, and return the number of the first."""
        point = Draft("", argument=argument, appraisal=appraisal)
        return self._add(texts, point, argument % CROWD_IDEAS)

    def _add(self, texts: list[str], like: Draft, idea: int) -> int:
        first, score = self.size, like.appraisal
        self.texts += texts
        self.append(
            len(texts),
            stance=score.stance if score else 0,
            emotion=score.emotion if score else 0,
            argument=NOTHING if like.argument is None else like.argument,
            idea=idea,
            topical=self._are_topical(texts),
            persuasiveness=self._with_average(score.persuasiveness) if score else 0,
            interest=self._with_average(score.interest) if score else 0,
        )
        return first

    def set_topics(self, topics: list[str]) -> None:
        self._topics = [topic.strip().casefold() for topic in topics if topic.strip()]
        self.topical[: self.size] = self._are_topical(self.texts)

    def argument_of(self, line: int) -> int | None:
        argument = int(self.argument[line])
        return None if argument == NOTHING else argument

    def _are_topical(self, texts: list[str]) -> list[bool]:
        return [any(topic in text for topic in self._topics) for text in map(str.casefold, texts)]

    def _idea(self, draft: Draft) -> int:
        if draft.news:
            self._news += 1
            return CROWD_IDEAS + self._news % NEWS_IDEAS
        point = draft.argument
        if point is None:
            point = int(uniform(0, draft.text) * VOICED_IDEAS)
        return CROWD_IDEAS + NEWS_IDEAS + point % VOICED_IDEAS

    def _with_average(self, scores: list[float]) -> list[float]:
        return [*scores, sum(s * w for s, w in zip(scores, self._weights, strict=True))]
