"""The tone of a post that the analyst typed: whether it apologises, offers, denies or insults."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mirofish_core.world.offline.senses import Scores, Senses, claims, cue
from mirofish_core.world.schema import World

LABEL = "Reading the tone"
LIKELY_TARGETS = 3
NEAR_ENOUGH = 0.4


@dataclass(frozen=True)
class Tone:
    """Each from 0 to 1. `insulted` has a value for each segment."""

    insulted: Scores
    rudeness: float = 0
    apology: float = 0
    offer: float = 0
    denial: float = 0

    @property
    def conciliation(self) -> float:
        return max(self.apology, self.offer)

    @property
    def offence(self) -> float:
        return max(self.rudeness, float(self.insulted.max()))


def read_tones(texts: Sequence[str], near: Scores, world: World, senses: Senses) -> list[Tone]:
    """`near` says how close each text comes to each segment."""
    asked = claims(world.language)["tones"]
    pairs = [(text, claim) for text in texts for claim, _ in asked.values()]
    odds = senses.log_odds(pairs, world.language, LABEL).reshape(-1, len(asked))
    chances = _chance(odds - [even for _, even in asked.values()])
    tones = []
    for text, row, nearness in zip(texts, chances.tolist(), near, strict=True):
        found = {
            name: max(chance, 0.9 * bool(cue(name, world.language).search(text)))
            for name, chance in zip(asked, row, strict=True)
        }
        scorn = max(found["scorn"], found["coldness"]) * (1 - found["apology"])
        insulted = scorn * _aimed_at(text, nearness, world, senses) if scorn > 0.3 else 0 * nearness
        # Blaming one of the cast is ordinary argument, and not rudeness to the public.
        names = [name for member in world.cast for name in (member.name, *member.aliases) if name]
        blames_cast = any(name in text for name in names)
        rudeness = 0 if blames_cast or scorn <= 0.3 else scorn * max(0.5, found["coldness"])
        offer = found["offer"] * (1 - scorn) * (1 - found["denial"])
        tones.append(Tone(insulted, rudeness, found["apology"], offer, found["denial"]))
    return tones


def _aimed_at(text: str, near: Scores, world: World, senses: Senses) -> Scores:
    """A scornful post may mention a group in order to take its part."""
    likely = [
        s for s in np.argsort(-near, kind="stable")[:LIKELY_TARGETS] if near[s] >= NEAR_ENOUGH
    ]
    asked, segments = claims(world.language), world.crowd.segments
    pairs = [
        (text, asked[claim].format(group=segments[s].name.lower()))
        for s in likely
        for claim in ("blames", "pities")
    ]
    blames, pities = senses.log_odds(pairs, world.language, LABEL).reshape(-1, 2).T
    aimed = np.zeros(len(segments))
    aimed[likely] = _chance(blames - pities) * near[likely]
    return aimed


def _chance(odds: Scores) -> Scores:
    chances: Scores = 1 / (1 + np.exp(-odds))
    return chances
