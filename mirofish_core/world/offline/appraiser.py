"""Appraisal by the local models: a post's side, its tone, and how close it comes to each group."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mirofish_core.documents.words import keywords
from mirofish_core.world.appraisal import Message
from mirofish_core.world.offline.senses import Scores, Senses, cue, grammar
from mirofish_core.world.offline.signs import is_aside, read_signs, stance_from
from mirofish_core.world.offline.tones import Tone, read_tones
from mirofish_core.world.offline.weighing import Signs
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
        near = self._nearness(world, texts)
        on_topic = _scaled(self.senses.closeness(texts, [world.proposition], language)[:, 0])
        heat = _scaled(self.senses.closeness(texts, HEATED, language).max(1))
        typed = set(texts) - {argument.text for argument in world.arguments}
        tones, signs = self._read(world, messages, typed, near)
        found = []
        for n, message in enumerate(messages):
            tone = tones.get(n) or Tone(np.zeros(len(world.crowd.segments)))
            stance = _stance(message, signs.get(n, {}), tone, world, typed=message.text in typed)
            force = _force(message.text, tone, near[n], on_topic[n] if n in tones else 1, language)
            emotion = _emotion(message.text, tone, heat[n], language)
            concerned = np.maximum(near[n], tone.insulted)
            interest = 0.2 + 0.45 * concerned + 0.1 * on_topic[n] + 0.25 * emotion
            found.append(
                Appraisal(
                    stance=round(stance, 3),
                    emotion=round(emotion, 3),
                    shifts=(16 * stance * force.clip(-1, 1)).round(3).tolist(),
                    interest=interest.clip(0, 1).round(3).tolist(),
                )
            )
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

    def _read(
        self, world: World, messages: Sequence[Message], typed: set[str], near: Scores
    ) -> tuple[dict[int, Tone], dict[int, Signs]]:
        """The tone of what was typed, and the signs of a side in that and in narration."""
        language, proposition = world.language, world.proposition
        if not self.senses.entailment.reads(language):
            return {}, {}
        texts = {n: message.text for n, message in enumerate(messages) if message.text in typed}
        tones = read_tones(list(texts.values()), near[list(texts)], world, self.senses)
        sided = {
            n: message.text
            for n, message in enumerate(messages)
            if n in texts or not (message.speaker or is_aside(message.text, proposition, language))
        }
        signs = read_signs(list(sided.values()), proposition, language, self.senses)
        return dict(zip(texts, tones, strict=True)), dict(zip(sided, signs, strict=True))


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
    if not message.speaker:  # A bare report of harm is not making anybody's case.
        signs = signs | {"problem": min(0, signs.get("problem", 0))}
    if not own:
        return 0.8 * stance_from(signs, CLEAR_IN_A_POST if typed else CLEAR_IN_NARRATION)
    stated = stance_from(signs, CHANGE_OF_SIDES) if tone.denial < 0.5 else 0
    return stated if stated * own < 0 else own * (0.5 + 0.4 * abs(message.side))


def _force(text: str, tone: Tone, near: Scores, on_topic: float, language: str) -> Scores:
    """Persuasiveness for each segment. A post about nothing that anyone cares for has little."""
    support = bool(re.search(r"\d", text)) + bool(
        re.search(grammar(language)["first_person"], text)
    )
    substance = 0.5 + 0.5 * min(1, 2 * max(on_topic, near.max(), tone.conciliation))
    force = substance * (0.3 + 0.28 * near + 0.05 * support)
    # An offer is for somebody: whichever group it comes closest to, however loosely worded.
    force += tone.offer * (0.03 + 0.2 * near / max(near.max(), 0.2)) + 0.12 * tone.apology
    evasive = bool(cue("evasion", language).search(text))
    force *= (1 - 0.4 * tone.denial * (1 - tone.apology)) * (1 - evasive)
    # Onlookers dislike an insult too, though less than those it is aimed at.
    return (
        (1 - tone.offence) * force
        - 0.15 * tone.offence
        - 0.65 * tone.insulted
        - 0.1 * evasive * near
    )


def _emotion(text: str, tone: Tone, heat: float, language: str) -> float:
    personal = bool(re.search(grammar(language)["first_person"], text))
    heated = min(2, len(cue("heated", language).findall(text)) + bool(re.search("[!！]", text)))
    return min(1, float(0.15 + 0.35 * heat + 0.1 * personal + 0.15 * heated + 0.4 * tone.offence))
