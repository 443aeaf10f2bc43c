"""Replies that take a side and make no point, for a speaker who has none on the subject."""

from itertools import chain
from typing import Any

import numpy as np

from mirofish_core.rules.loop import Ids
from mirofish_core.simulation.events import event_phrases
from mirofish_core.simulation.state.lines import Lines
from mirofish_core.world.schema import SIDE_THRESHOLD, Appraisal

KINDS = ("agreeing", "disagreeing", "unmoved", "unsure")
AGREEING, DISAGREEING, UNMOVED, UNSURE = range(len(KINDS))


class Reactions:
    """Each argument has its own, which stand in for it where it would be beside the point.

    They keep its side and its heat, so that share of voice and cascades are what it would give.
    """

    def __init__(self, lines: Lines, language: str) -> None:
        phrases = event_phrases(language)["reactions"]
        self._lines, self._texts = lines, [*chain(*(phrases[kind] for kind in KINDS))]
        self._first = np.empty(0, np.int64)

    def add(self, argument: int, appraisal: Appraisal | None) -> None:
        """For each argument of the bank, in order."""
        first = self._lines.add_reactions(self._texts, argument, appraisal)
        self._first = np.append(self._first, first)

    def to(self, parent: Ids, argument: Ids, draw: Any) -> Ids:
        """The reaction to each line `parent` of someone who holds `argument`."""
        lines, first, ways = self._lines, self._first[argument], len(self._texts) // len(KINDS)
        own, theirs = (
            np.sign(stance) * (np.abs(stance) > SIDE_THRESHOLD)
            for stance in (lines.stance[first], lines.stance[parent])
        )
        # To back one option is to reject another, but attacks on two options have no relation.
        rivals = -own * theirs * ((own > 0) | (theirs > 0))
        accord = np.where(lines.option[first] == lines.option[parent], own * theirs, rivals)
        kind = np.where(accord > 0, AGREEING, np.where(accord < 0, DISAGREEING, UNMOVED))
        start = first + np.where(own == 0, UNSURE, kind) * ways
        way = (draw * ways).astype(np.int64)
        pairs = zip((start + way).tolist(), parent.tolist(), strict=True)
        repeats = np.array([lines.texts[a] == lines.texts[b] for a, b in pairs], bool)
        reactions: Ids = start + (way + repeats) % ways
        return reactions
