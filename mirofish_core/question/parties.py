"""Who a question says is behind a thing, and whom it affects."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mirofish_core.documents.words import is_named
from mirofish_core.question.schema import QuestionOption


@dataclass(frozen=True)
class Party:
    """A person or a body in the story."""

    name: str
    aliases: Sequence[str] = ()
    is_body: bool = False

    @property
    def names(self) -> list[str]:
        return [self.name, *self.aliases]

    def is_named_in(self, text: str) -> bool:
        return any(is_named(name, text) for name in self.names)


def party_called(phrase: str, parties: Sequence[Party]) -> Party | None:
    """The one party that goes by this name, or whose name ends in it, as with a surname."""
    wanted = re.sub(r"^the ", "", phrase.strip().casefold())
    found = [p for p in parties if wanted in map(str.casefold, p.names)] or [
        p for p in parties if not p.is_body and p.name.casefold().endswith(f" {wanted}")
    ]
    return found[0] if len(found) == 1 else None


def with_parties(
    option: QuestionOption, grammar: Mapping[str, Any], parties: Sequence[Party]
) -> QuestionOption:
    """Whoever owns the thing is behind it, and any other party that it names is affected."""
    phrase, itself = option.subject, party_called(option.subject, parties)

    def owns(party: Party) -> bool:
        patterns = (grammar["possessive"].format(name=re.escape(name)) for name in party.names)
        return party is itself or any(re.search(pattern, phrase) for pattern in patterns)

    named = [party for party in parties if party.is_named_in(phrase)]
    behind = option.behind or [party.name for party in named if owns(party)][:1]
    affects = option.affects or [party.name for party in named if party.name not in behind]
    return option.model_copy(update={"behind": behind, "affects": affects})
