"""The judge that needs no language model. It reads a message's side and kind, and little more."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from mirofish_core.audience.error import OFFLINE, JudgeError
from mirofish_core.audience.groups import INTEREST_OF_BEING_SINGLED_OUT, described, shrunk
from mirofish_core.audience.offline import verdicts
from mirofish_core.audience.offline.attention import attention
from mirofish_core.audience.offline.kinds import is_crisis, read_kinds
from mirofish_core.audience.offline.leaks import SAME_SUBJECT, LeakReader
from mirofish_core.audience.offline.leaning import option_of, read_leanings
from mirofish_core.audience.offline.strength import strength
from mirofish_core.audience.offline.verdicts import OfflineVerdict
from mirofish_core.audience.polling import GroupAnswer, GroupQuestion
from mirofish_core.audience.story import public_story
from mirofish_core.models.embedding import Embedder, closeness
from mirofish_core.models.entailment import Entailment
from mirofish_core.models.errors import NeedsModel
from mirofish_core.world.appraisal import Message
from mirofish_core.world.schema import Appraisal, Crowd, World

# Cosines between a message and a group, a known point, and a heated text.
SINGLES_OUT, REPEATS, UNHEATED, HEATED = 0.4, 0.7, 0.1, 0.5
# An assumption: which way a statement of a known kind works is surer than how far an argument does.
ERROR_LEFT_BY_A_KIND = 0.5

# A message is as heated as it is close to one of these. They are never shown.
HEATED_TEXTS = [
    "This is outrageous, and we are furious.",
    "I am frightened for my children.",
    "People were badly hurt, and some could die.",
    "They lied to us and betrayed us.",
    "We will lose everything we have worked for.",
    "It is cruel and unfair to treat people like this.",
    "I am so proud and inspired.",
]


@dataclass(frozen=True)
class OfflineJudge:
    """A point whose side is settled costs no entailment calls, and a statement at most eight."""

    close_reader: Entailment
    quick_reader: Entailment
    embedder: Embedder
    errors: JudgeError
    name: str = OFFLINE

    def appraise(self, world: World, messages: Sequence[Message]) -> list[Appraisal]:
        leaks = LeakReader(world, self.close_reader, self.embedder)
        messages = [leaks.with_its_owner(m) if m.kind == "leak" else m for m in messages]
        texts, language = [message.text for message in messages], world.language
        groups = [described(segment) for segment in world.crowd.segments]
        near = closeness(self.embedder, texts, groups, language)
        singled_out = (
            (near >= SINGLES_OUT) & (near == near.max(1, keepdims=True)) & (len(groups) > 1)
        )
        heat = closeness(self.embedder, texts, HEATED_TEXTS, language).max(1)
        draw = attention(texts, language, self.embedder)
        scores = []
        for n, verdict in enumerate(self._verdicts(leaks, messages)):
            # An apology or an insult reflects on its speaker's option, whichever it names.
            is_own = verdict.kind in verdicts.STATEMENT_KINDS and not messages[n].option
            own = replace(messages[n], option=messages[n].backs) if is_own else messages[n]
            option = option_of(world, own)
            shift = verdict.shift if option else 0
            score = Appraisal(
                stance=round(verdict.stance, 3) if option else 0,
                option=option.name if option and world.is_choice else "",
                emotion=round(float(np.interp(heat[n], [UNHEATED, HEATED], [0.2, 0.8])), 3),
                shifts=[
                    round(shrunk((1 + each) * shift, shift), 2) for each in singled_out[n].tolist()
                ],
                interest=(draw[n] + INTEREST_OF_BEING_SINGLED_OUT * singled_out[n])
                .clip(0, 1)
                .round(4)
                .tolist(),
                judge=self.name,
                reason="" if world.is_open and not verdict.kind else verdict.reason,
                kind=verdict.kind,
                discredits=self._exposed(leaks, messages[n]),
                repeats=self._repeated(world, messages[n]),
            )
            scores.append(score.model_copy(update={"error": self.error(score)}))
        return scores

    def error(self, score: Appraisal) -> float:
        part = ERROR_LEFT_BY_A_KIND if score.kind in verdicts.KINDS else 1
        return round(part * self.errors.of_shift(fmean(score.shifts)), 2)

    def starting_opinion(self, world: World) -> Crowd:
        """Small models cannot predict a poll, so the analyst is asked instead."""
        return world.crowd

    def poll(self, story: str, questions: Sequence[GroupQuestion]) -> list[GroupAnswer | None]:
        raise NeedsModel("predict a poll")

    def _verdicts(self, leaks: LeakReader, messages: Sequence[Message]) -> list[OfflineVerdict]:
        world = leaks.world
        language, story = world.language, public_story(world)
        statements = {
            each: each.text
            for each in messages
            if each.kind in ("post", "turn") and (each.speaker or story)
            if self.close_reader.reads(language)
        }
        read = read_kinds(list(statements.values()), language, self.close_reader)
        kinds = {each: read.get(text, "") for each, text in statements.items()}
        on_a_rival = {
            each
            for each in statements
            if (option := option_of(world, each)) and each.backs not in ("", option.name)
        }
        # To blame a rival is an attack, and no insult to the public.
        kinds |= {each: "" for each in on_a_rival if kinds[each] == "blames"}
        found = {
            each: verdict
            for each in messages
            if each.kind == "leak" and each.stance is None and self.close_reader.reads(language)
            if (verdict := leaks.verdict(each))
        }
        found |= self._arguments(
            world, [m for m in messages if m.kind != "news" and not (kinds.get(m) or m in found)]
        )
        in_crisis = (
            bool(kinds) and not world.is_choice and is_crisis(story, language, self.close_reader)
        )
        answerable = verdicts.answerable_side(world)
        for each, kind in kinds.items():
            found[each] = verdicts.of_statement(
                each,
                kind,
                found.get(each),
                answerable,
                in_crisis=in_crisis,
                on_a_rival=each in on_a_rival,
            )
        # A correction repeats the claim that it denies, so its own words read as that claim's side.
        claims = {
            each: Message(text, kind="rumour", option=each.option)
            for each in messages
            if (text := self._corrected(each, language)[1])
        }
        claimed = self._arguments(world, list(claims.values())) if claims else {}
        found |= {each: verdicts.of_correction(claimed[claim]) for each, claim in claims.items()}
        return [found.get(each) or verdicts.unjudged("news") for each in messages]

    def _arguments(self, world: World, messages: list[Message]) -> dict[Message, OfflineVerdict]:
        language = world.language
        options = {
            each: option
            for each in messages
            if each.kind != "withdrawal" and (option := option_of(world, each))
        }
        parts = {each: verdicts.parts_of(world, each) for each in options}
        about = {part: options[each] for each in options for part in parts[each]}
        leanings = {part: verdicts.settled_leaning(part) for part in about}
        if self.close_reader.reads(language):
            unread = {m: (m.text, about[m]) for m, known in leanings.items() if known is None}
            read = read_leanings([*unread.values()], language, self.close_reader, self.quick_reader)
            leanings |= zip(unread, read, strict=True)
        subjects = [option.subject for option in options.values()]
        texts = [" ".join(part.text for part in parts[each]) for each in options]
        points = strength(texts, subjects, language, self.embedder)
        return dict.fromkeys(messages, verdicts.unjudged("")) | {
            each: verdicts.of_argument([leanings[part] or 0 for part in parts[each]], size)
            for each, size in zip(options, points.tolist(), strict=True)
        }

    def _exposed(self, leaks: LeakReader, message: Message) -> list[str]:
        """A leak exposes what it contradicts, and a correction whatever it is about."""
        language = leaks.world.language
        if not self.close_reader.reads(language):
            return []
        if message.kind == "leak":
            return sorted(set(leaks.contradicted(message).values()))
        who, _ = self._corrected(message, language)
        return [who] if who not in ("", message.speaker) else []

    def _corrected(self, message: Message, language: str) -> tuple[str, str]:
        """The speaker and text of the earlier event that a correction answers, if there is one."""
        if message.kind != "correction" or not message.earlier:
            return "", ""
        texts = [text for _, text in message.earlier]
        near = closeness(self.embedder, [message.text], texts, language)[0]
        return message.earlier[near.argmax()] if near.max() >= SAME_SUBJECT else ("", "")

    def _repeated(self, world: World, message: Message) -> int | None:
        if message.kind != "turn" or not world.arguments:
            return None
        known = [point.text for point in world.arguments]
        near = closeness(self.embedder, [message.text], known, world.language)[0]
        return int(near.argmax()) if near.max() >= REPEATS else None
