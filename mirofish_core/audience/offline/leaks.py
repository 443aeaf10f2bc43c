"""What a leak or a disclosure does, and whose statements it shows to be false."""

from dataclasses import dataclass, replace

import numpy as np

from mirofish_core.audience.offline import verdicts
from mirofish_core.audience.offline.kinds import KindTest, log_odds, passing, read_kinds
from mirofish_core.audience.offline.leaning import option_of
from mirofish_core.audience.offline.verdicts import OfflineVerdict, sign_of
from mirofish_core.models.embedding import Embedder, closeness
from mirofish_core.models.entailment import Entailment
from mirofish_core.world.appraisal import Message
from mirofish_core.world.schema import CastMember, Secret, World

# These thresholds were set on a few invented memos. A memo reports a failing in flat words, so even
# a plain one supports the claim only faintly.
DAMAGING = KindTest("damaging", "This reveals wrongdoing, negligence or a cover-up.", -5)
FALSEHOOD = KindTest("false", "What they said was false.", -0.8)
PLAINLY_FALSE = 0.5
SAID_AND_FOUND = "They said: “{said}” The facts: {fact}"
SAME_SUBJECT = 0.3  # A cosine.
MOST_QUOTES_CHECKED = 3
CAUGHT_OUT = -5  # Assumed: the points that a leak adds by contradicting a statement just made.


@dataclass(frozen=True)
class LeakReader:
    world: World
    reader: Entailment
    embedder: Embedder

    def verdict(self, message: Message) -> OfflineVerdict | None:
        """None if it reveals no failing. It is then an argument like any other."""
        if not (facts := self._news_in(message)):
            return verdicts.unjudged("known")
        is_damaging = bool(self._damaging(facts))
        if message.context:
            if is_damaging:
                return self._against_its_owner("damaging", message)
            # What was saved by a cut reads as praise, until it is read beside the cut.
            secret = self._secret(message)
            others = [fact.text for fact in secret.facts] if secret else []
            return verdicts.unjudged("detail") if self._damaging(others) else None
        return self._against_its_owner(self._manner(message), message) if is_damaging else None

    def contradicted(self, message: Message) -> dict[str, str]:
        """The speaker of each statement, in the run or in the sources, that the leak belies."""
        world, facts = self.world, self._news_in(message)
        said = {text: who for who, text in message.earlier if who and not self._facts_in(text)}
        quotes = {
            point.text: world.member(point.speaker).name
            for point in world.arguments
            if point.speaker is not None and self._is_of_its_side(point.speaker, message)
        }
        if message.context or not facts or not (speakers := quotes | said):
            return {}
        near = closeness(self.embedder, list(speakers), facts, world.language)
        rows = dict(zip(speakers, near, strict=True))
        nearest = sorted(quotes, key=lambda text: -rows[text].max())[:MOST_QUOTES_CHECKED]
        damaging = self._damaging(facts)
        # A vague statement is near to no fact in meaning, so it takes a plainer contradiction.
        needed = {
            (text, fact): FALSEHOOD.above if cosine >= SAME_SUBJECT else PLAINLY_FALSE
            for text in dict.fromkeys([*said, *nearest])
            for fact, cosine in zip(facts, rows[text], strict=True)
            if cosine >= SAME_SUBJECT or fact in damaging
        }
        pairs = [(SAID_AND_FOUND.format(said=s, fact=f), FALSEHOOD.claim) for s, f in needed]
        odds = log_odds(pairs, world.language, self.reader)
        return {
            text: speakers[text]
            for ((text, _), least), value in zip(needed.items(), odds, strict=True)
            if value > least
        }

    def with_its_owner(self, message: Message) -> Message:
        """In a choice, a leak that names no option is about the one that its insiders back."""
        world = self.world
        views = [world.views(member) for member in self._insiders(message)]
        if message.backs or not (world.is_choice and views):
            return message
        view, option = max(zip(np.sum(views, axis=0).tolist(), world.options, strict=True))
        return replace(message, backs=option) if sign_of(view) > 0 else message

    def _manner(self, message: Message) -> str:
        """Whether its own side brings it out, and what they add to the facts."""
        if not (message.speaker and self._is_of_its_side(message.speaker, message)):
            return "exposed"
        words = message.text
        for fact in self._facts_in(words):
            words = words.replace(fact, "")
        own = [words.strip()] if words.strip() else []
        kind = next(iter(read_kinds(own, self.world.language, self.reader).values()), "")
        return {"responsibility": "owned", "remedy": "owned", "blames": "exposed"}.get(
            kind, "disclosed"
        )

    def _against_its_owner(self, kind: str, message: Message) -> OfflineVerdict:
        """A disclosure speaks for its owner's side, although it costs them."""
        side = self._owners_side(message)
        verdict = verdicts.of_kind(kind, side)
        if kind in ("exposed", "damaging"):
            verdict = replace(verdict, stance=-verdict.stance)
        belied = self.contradicted(message)
        if any(text in belied for _, text in message.earlier):
            return replace(verdict, shift=verdict.shift + CAUGHT_OUT * side)
        return verdict

    def _owners_side(self, message: Message) -> int:
        own = sum(sign_of(member.stance) for member in self._insiders(message))
        return sign_of(own * (not self.world.is_choice)) or verdicts.answerable_side(self.world)

    def _is_of_its_side(self, who: str | int, message: Message) -> bool:
        world, member = self.world, self.world.member(who)
        if world.is_choice:
            option = option_of(world, message)
            return bool(option and sign_of(member.choices.get(option.name, 0)) > 0)
        agrees = sign_of(member.stance) == self._owners_side(message)
        return agrees or member in self._insiders(message)

    def _insiders(self, message: Message) -> list[CastMember]:
        secret = self._secret(message)
        return [member for member in self.world.cast if secret and member.id in secret.insiders]

    def _secret(self, message: Message) -> Secret | None:
        told = (s for s in self.world.secrets if any(f.text in message.text for f in s.facts))
        return next(told, None)

    def _facts_in(self, text: str) -> list[str]:
        return [f.text for secret in self.world.secrets for f in secret.facts if f.text in text]

    def _news_in(self, message: Message) -> list[str]:
        """Its facts that no earlier event has made public."""
        known = {fact for _, text in message.earlier for fact in self._facts_in(text)}
        return [
            fact for fact in self._facts_in(message.text) or [message.text] if fact not in known
        ]

    def _damaging(self, facts: list[str]) -> list[str]:
        return passing(DAMAGING, facts, self.world.language, self.reader)
