"""Appraisal by the local models: a post's side, its tone, and how close it comes to each group."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mirofish_core.documents.words import keywords
from mirofish_core.world.appraisal import Message
from mirofish_core.world.offline.senses import Scores, Senses, claims, cue, grammar
from mirofish_core.world.offline.signs import Passage, Signs, read_signs, stance_from
from mirofish_core.world.offline.tones import Tone, read_tones
from mirofish_core.world.schema import Appraisal, World, side_of

UNRELATED, CLOSE = 0.15, 0.55  # Cosines between a sentence and a short phrase.
CLEAR_IN_NARRATION, CLEAR_IN_A_POST, CHANGE_OF_SIDES = 1.6, 0.5, 3.0

# Posts are as heated as they are close to one of these. They are never shown.
HEATED = [
    "This is outrageous, and we are furious.",
    "I am frightened for my children.",
    "People were badly hurt, and some could die.",
    "They lied to us and betrayed us.",
    "We will lose everything we have worked for.",
    "It is cruel and unfair to treat people like this.",
    "I am so proud and inspired.",
]


@dataclass(frozen=True)
class OfflineAppraiser:
    """The sources' own arguments cost few entailment calls: their speakers were read already."""

    senses: Senses

    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        texts, language = [message.text for message in messages], world.language
        bank = {argument.text for argument in world.arguments}
        near = self._nearness(world, texts)
        on_topic = _scaled(self.senses.closeness(texts, [world.proposition], language)[:, 0])
        heat = _scaled(self.senses.closeness(texts, HEATED, language).max(1))
        typed = [n for n, text in enumerate(texts) if text not in bank]
        tones, signs = {}, {}
        if self.senses.entailment.reads(language):
            read = read_tones([texts[n] for n in typed], near[typed], world, self.senses)
            tones = dict(zip(typed, read, strict=True))
            signs = self._signs(
                world, {n: m for n, m in enumerate(messages) if n in tones or not m.speaker}
            )
        found = []
        for n, message in enumerate(messages):
            tone = tones.get(n) or Tone(np.zeros(len(world.crowd.segments)))
            stance = _stance(message, signs.get(n, {}), tone, world, typed=n in tones)
            found.append(_appraisal(message, stance, tone, near[n], on_topic[n], heat[n], language))
        return found

    def _nearness(self, world: World, texts: Sequence[str]) -> Scores:
        """From 0 to 1 for each text and segment: how far it speaks of them or their concerns."""
        words = [set(keywords(text, world.language)) for text in texts]
        columns = []
        for segment in world.crowd.segments:
            meaning = self.senses.closeness(
                texts, [segment.name, *segment.concerns], world.language
            )
            name = set(keywords(segment.name, world.language))
            named = [len(name & each) / max(1, len(name)) for each in words]
            columns.append(np.maximum(_scaled(meaning.max(1)), named))
        return np.array(columns).T

    def _signs(self, world: World, messages: dict[int, Message]) -> dict[int, Signs]:
        asked = claims(world.language)
        passages = [Passage(asked["someone"], message.text) for message in messages.values()]
        read = read_signs(passages, world.proposition, world.language, self.senses)
        return dict(zip(messages, read, strict=True))


def _scaled(cosines: Scores) -> Scores:
    return np.clip((cosines - UNRELATED) / (CLOSE - UNRELATED), 0, 1)


def _stance(message: Message, signs: Signs, tone: Tone, world: World, *, typed: bool) -> float:
    """An apology, an offer or an insult works for its speaker's side, whatever its words."""
    own = 0.0 if side_of(message.side) == "neutral" else float(np.sign(message.side))
    if tone.conciliation > 0.5 and message.speaker:
        return 0.8 * (own or 1)  # It is those behind a proposition who are asked to make amends.
    if tone.insulted.max() > 0.5:
        insulted = world.crowd.segments[int(tone.insulted.argmax())]
        return 0.8 * (own or (1 if insulted.oppose >= insulted.support else -1))
    if not own:
        return 0.8 * stance_from(signs, CLEAR_IN_A_POST if typed else CLEAR_IN_NARRATION)
    stated = stance_from(signs, CHANGE_OF_SIDES) if tone.denial < 0.5 else 0
    return stated if stated * own < 0 else own * (0.5 + 0.4 * abs(message.side))


def _appraisal(
    message: Message,
    stance: float,
    tone: Tone,
    near: Scores,
    on_topic: float,
    heat: float,
    language: str,
) -> Appraisal:
    text = message.text
    figures = bool(re.search(r"\d", text))
    personal = bool(re.search(grammar(language)["first_person"], text))
    substance = 0.6 + 0.4 * min(1, 2 * max(on_topic, near.max(), tone.apology))
    force = substance * (0.3 + 0.28 * near + 0.05 * (figures + personal))
    force += tone.offer * (0.04 + 0.2 * near) + tone.apology * 0.15
    force *= (1 - 0.4 * tone.denial) * (0.5 if cue("procedure", language).search(text) else 1)
    if side_of(stance) == "neutral":
        force *= 0.3
    # Onlookers dislike an insult too, though less than those it is aimed at.
    offence = max(tone.rudeness, tone.insulted.max())
    force = (1 - offence) * force - 0.15 * offence - 0.65 * tone.insulted
    emotion = (
        0.15 + 0.5 * heat + 0.1 * personal + 0.1 * bool(re.search("[!！]", text)) + 0.4 * offence
    )
    interest = 0.2 + 0.45 * np.maximum(near, tone.insulted) + 0.1 * on_topic + 0.25 * emotion
    return Appraisal(
        stance=round(stance, 3),
        emotion=round(min(1, float(emotion)), 3),
        persuasiveness=force.clip(-1, 1).round(3).tolist(),
        interest=interest.clip(0, 1).round(3).tolist(),
    )
