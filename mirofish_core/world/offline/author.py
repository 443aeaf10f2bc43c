"""A world read from the documents by the local models. It adds wording, never facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mirofish_core.documents.language import detect_language
from mirofish_core.question.schema import Question
from mirofish_core.world.author import Opening
from mirofish_core.world.material import Material
from mirofish_core.world.offline.arguments import as_told, collect_arguments
from mirofish_core.world.offline.issues import Issues
from mirofish_core.world.offline.lines import crowd_lines
from mirofish_core.world.offline.personas import describe_cast
from mirofish_core.world.offline.segments import find_segments
from mirofish_core.world.offline.senses import Senses, cue
from mirofish_core.world.schema import (
    Argument,
    CastMember,
    Clock,
    Development,
    Event,
    Segment,
    World,
)

MOST_OPENING_POSTS = 3
LEAD_WITHIN = 120
HOT_TOPICS = 6


@dataclass(frozen=True)
class OfflineAuthor:
    material: Material
    senses: Senses

    def cast(self, question: Question) -> list[CastMember]:
        proposition = question.proposition
        return describe_cast(self.material, proposition, self._issues, self.senses)

    def segments(self, question: Question, cast: Sequence[CastMember]) -> list[Segment]:
        proposition = question.proposition
        return find_segments(self.material, proposition, cast, self._issues, self.senses)

    def arguments(self, question: Question, cast: Sequence[CastMember]) -> list[Argument]:
        proposition = question.proposition
        return collect_arguments(self.material, proposition, cast, self.senses)

    def opening(self, question: Question, cast: Sequence[CastMember]) -> Opening:
        proposition = question.proposition
        material = self.material
        news = [
            self._news(document.name, proposition)
            for document in material.documents[:MOST_OPENING_POSTS]
        ]
        return Opening(
            events=[Event(text=text) for text in news if text],
            hot_topics=self._issues.leading(HOT_TOPICS, proposition),
            start_hour=Clock().start_hour,
        )

    def lines(self, world: World) -> list[dict[str, list[str]]]:
        translated = detect_language(self.material.question) != world.language
        return crowd_lines(world, name_the_proposition=not translated)

    def refereed(self, world: World, proposals: Sequence[Development]) -> list[Development]:
        """Offline, nothing is proposed."""
        return []

    def _news(self, document: str, proposition: str) -> str | None:
        """A short piece leads with its news. A long one has to be searched for it."""
        language = self.material.language
        spans = [s for s in self.material.sentences if s.document == document][:LEAD_WITHIN]
        told = [text for span in spans if (text := as_told(span.text, language))]
        if len(spans) < LEAD_WITHIN or not told:
            return next(iter(told), None)
        near = self.senses.closeness(told, [proposition], language)[:, 0]
        announces = [bool(cue("authoring", language).search(text)) for text in told]
        return told[int(np.argmax(near + 0.15 * np.array(announces)))]

    @cached_property
    def _issues(self) -> Issues:
        return Issues(self.material, self.senses)
