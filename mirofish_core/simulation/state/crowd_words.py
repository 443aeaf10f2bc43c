"""What a platform's crowd can say: the bank's arguments, in each segment's words."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from math import fsum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mirofish_core.documents.words import keywords
from mirofish_core.rules.loop import NOTHING, Ids
from mirofish_core.simulation.events import event_phrases
from mirofish_core.simulation.positions import UNDECIDED, positions
from mirofish_core.simulation.state.bank import Bank
from mirofish_core.simulation.state.lines import Lines
from mirofish_core.simulation.state.reactions import Reactions
from mirofish_core.world.schema import SIDE_THRESHOLD, Argument, World

SLOTS = 256  # What the arguments that a speaker might use share out by weight.
NEUTRAL_FROM_PARTISANS = 0.15
ATTACK_ON_A_RIVAL, ATTACK_FROM_THE_UNDECIDED = 0.5, 0.15
CONVINCING_POINTS = 10  # An argument that moves a group this far is made as often as can be.
FEWEST_SHARED = 2
LEAST_RELATED = 0.7  # A shared word counts for 1 over the number of arguments that use it.


class CrowdWords:
    """Tables by argument have one more row, which `NOTHING` indexes.

    The world's arguments, leaked facts and the cast's new points are common knowledge. A rumour or
    a correction is made only by someone who is answering it, or on whose mind it is, so it
    spreads by contact. `story` holds the lines that tell the story itself, on which every point
    bears.
    """

    def __init__(self, world: World, bank: Bank, lines: Lines) -> None:
        self._world, self._bank, self._lines = world, bank, lines
        self._common = set(range(len(world.arguments)))
        self._first = np.full((1, len(world.crowd.segments)), NOTHING)
        self._count = np.zeros_like(self._first)
        self._subjects: list[frozenset[str]] = []
        self._reactions = Reactions(lines, world.language)
        self.story: set[int] = set()
        self.refresh()

    @property
    def known(self) -> int:
        """How many of the bank's arguments have their wordings."""
        return len(self._subjects)

    def refresh(self, now_common: Iterable[int] = ()) -> None:
        """Take in the bank's new arguments, and any change to the lines of the old."""
        self._common.update(now_common)
        added = enumerate(self._bank.added, len(self._world.arguments))
        self._common.update(number for number, each in added if each.origin == "raised")
        for argument in self._bank.arguments[self.known :]:
            self._add(argument)
        self._uses = Counter(chain(*(self._subjects[number] for number in self._common)))
        sample = self._first[:-1, 0]
        self._fits = np.vstack([self._fit(sample), np.zeros(len(positions(self._world)))])
        self._appeal = self._appeal_by_segment(sample)
        self._is_common = np.isin(np.arange(self.known), list(self._common))
        appeal = self._appeal[:, :-1] * self._is_common[:, None]
        self._usual = np.array([self._slots(column) for column in appeal.T])
        self._answers: dict[int, Ids] = {}

    def line(self, segment: Ids, position: Ids, on_mind: Ids, parent: Ids, draws: Any) -> Ids:
        """A line for each speaker, or `NOTHING` if their position has no argument.

        `parent` is the line that they answer, if any. They meet it with a point on its subject,
        or else with a plain reaction. Whoever starts a thread, or answers the story itself and
        has no closer point, uses the argument `on_mind` if it suits their position.
        """
        which, wording = draws
        slot = (which * SLOTS).astype(np.int64)
        suits = self._fits[on_mind, position] >= ATTACK_ON_A_RIVAL
        argument = np.where(suits, on_mind, self._usual[segment, position, slot])
        replies = (parent != NOTHING).nonzero()[0]
        if not len(replies):
            return self._worded(argument, segment, wording)
        answered = parent[replies]
        made = self._lines.argument[answered]
        keys = np.where(made == NOTHING, -answered * ~self._lines.is_reaction(answered) - 1, made)
        places = {key: place for place, key in enumerate(set(keys.tolist()))}
        answers = np.array([self._answers_to(key) for key in places])
        answer = answers[[places[key] for key in keys.tolist()], position[replies], slot[replies]]
        argument[replies] = np.where(answer == NOTHING, argument[replies], answer)
        lines = self._worded(argument, segment, wording)
        is_plain = (answer == NOTHING) & (lines[replies] != NOTHING)
        for line in self.story:
            is_plain &= answered != line
        # Someone who agrees may second a point, but only in other words.
        for place in ((answer == made) & (made != NOTHING)).nonzero()[0].tolist():
            row, texts = replies[place], self._lines.texts
            if texts[parent[row]] in texts[lines[row]]:
                lines[row] = self._worded(argument[row], segment[row], wording[row], skip=1)
                is_plain[place] = texts[parent[row]] in texts[lines[row]]
        rows = replies[is_plain]
        lines[rows] = self._reactions.to(parent[rows], argument[rows], wording[rows])
        return lines

    def _worded(self, argument: Any, segment: Any, draw: Any, skip: int = 0) -> Ids:
        count = self._count[argument, segment]
        offset = ((draw * count).astype(np.int64) + skip) % np.maximum(count, 1)
        lines: Ids = self._first[argument, segment] + offset
        return lines

    def _add(self, argument: Argument) -> None:
        world, text = self._world, argument.text
        if self.known >= len(world.arguments) and argument.speaker is not None:
            name = world.member(argument.speaker).name
            text = event_phrases(world.language)["quoting"].format(name=name, text=text)
        wordings = [argument.lines.get(s.name) or [text] for s in world.crowd.segments]
        first = self._lines.add_wordings([*chain(*wordings)], self.known, argument.appraisal)
        count = np.array([len(texts) for texts in wordings])
        self._count = np.insert(self._count, -1, count, axis=0)
        self._first = np.insert(self._first, -1, first + count.cumsum() - count, axis=0)
        self._reactions.add(self.known, argument.appraisal)
        self._subjects.append(self._subject(argument.text))

    def _subject(self, text: str) -> frozenset[str]:
        """Every post is about the question, so sharing its words relates no two of them."""
        language = self._world.language
        return _keywords(text, language) - _keywords(self._world.proposition, language)

    def _fit(self, sample: Ids) -> NDArray[Any]:
        """How readily those in each position make each argument."""
        lines, names = self._lines, np.array(positions(self._world))
        stance, option = lines.stance[sample, None], lines.option[sample, None]
        own = lines.position[sample, None] == np.arange(len(names))
        fit = np.where(own, 1, NEUTRAL_FROM_PARTISANS * (np.abs(stance) <= SIDE_THRESHOLD))
        if self._world.is_choice:
            attack = np.where(names == UNDECIDED, ATTACK_FROM_THE_UNDECIDED, ATTACK_ON_A_RIVAL)
            fit = np.where(
                stance < -SIDE_THRESHOLD, attack * (option != np.arange(len(names))), fit
            )
            fit *= ~(np.isin(option, list(lines.withdrawn)) & (stance != 0))
        weights = np.array([argument.weight for argument in self._bank.arguments[: self.known]])
        return np.where(weights[:, None] > 0, fit, 0)

    def _appeal_by_segment(self, sample: Ids) -> NDArray[Any]:
        """A point from real posts has its real weight. The rest must also interest and convince."""
        lines, arguments = self._lines, self._bank.arguments[: self.known]
        convincing = lines.shift[sample] * np.sign(lines.stance[sample, None]) / CONVINCING_POINTS
        appeal: NDArray[Any] = (0.1 + lines.interest[sample]) * (0.15 + convincing.clip(0, 1))
        if observed := [n for n, argument in enumerate(arguments) if argument.origin == "posts"]:
            appeal[observed] = appeal[: len(self._world.arguments)].mean()
        weights = np.array([argument.weight for argument in arguments])
        weighted: NDArray[Any] = appeal * weights[:, None]
        return weighted

    def _answers_to(self, key: int) -> Ids:
        """Slots for a reply to the argument `key`, or to the line −`key` − 1 that makes none.

        They hold `NOTHING` where the speaker has no point on the same subject.
        """
        if key not in self._answers:
            text = self._bank.arguments[key].text if key >= 0 else self._lines.texts[-key - 1]
            subject = self._subject(text)
            is_parent = np.arange(self.known) == key
            related = np.maximum([self._relatedness(subject, s) for s in self._subjects], is_parent)
            at_hand = (self._is_common & (related >= LEAST_RELATED)) | is_parent
            self._answers[key] = self._slots(self._appeal[:, -1] * related**2 * at_hand)
        return self._answers[key]

    def _relatedness(self, subject: frozenset[str], other: frozenset[str]) -> float:
        """From 0 to 1. One word in common is usually chance, however rare the word."""
        if len(shared := subject & other) < FEWEST_SHARED:
            return 0
        return min(fsum(1 / max(self._uses[word], 1) for word in shared), 1)

    def _slots(self, appeal: NDArray[Any]) -> Ids:
        """For each position, arguments in proportion to their appeal to it."""
        slots = np.full((self._fits.shape[1], SLOTS), NOTHING)
        for position, weights in enumerate((self._fits[:-1].T * appeal).cumsum(axis=1)):
            if len(weights) and weights[-1]:
                slots[position] = weights.searchsorted(
                    (np.arange(SLOTS) + 0.5) / SLOTS * weights[-1]
                )
        return slots


@lru_cache(maxsize=4096)
def _keywords(text: str, language: str) -> frozenset[str]:
    return frozenset(keywords(text, language))
