"""A world read from the documents by the local models. It adds wording, never facts."""

from collections.abc import Sequence

from mirofish_core.models.embedding import closeness
from mirofish_core.question.schema import Question
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.sides.asking import Readers
from mirofish_core.world.author import Opening
from mirofish_core.world.material import Material
from mirofish_core.world.offline.arguments import as_told, collect_arguments
from mirofish_core.world.offline.concerns import Concerns
from mirofish_core.world.offline.lines import crowd_lines
from mirofish_core.world.offline.personas import describe_cast
from mirofish_core.world.offline.segments import find_segments
from mirofish_core.world.offline.stances import Stances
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


class OfflineAuthor:
    """The sides are read once, on the `question` that it is made with."""

    def __init__(self, material: Material, question: Question, readers: Readers) -> None:
        self._material = material
        self._subject = ", ".join(sorted(option.subject for option in question.options))
        self._embedder = readers.embedder
        self._stances = Stances(material, question, readers)
        self._concerns = Concerns(material, self._subject, readers.embedder)

    def cast(self, question: Question) -> list[CastMember]:
        return describe_cast(self._stances, self._concerns)

    def segments(self, question: Question, cast: Sequence[CastMember]) -> list[Segment]:
        return find_segments(self._stances, self._concerns)

    def arguments(self, question: Question, cast: Sequence[CastMember]) -> list[Argument]:
        return collect_arguments(self._stances, cast)

    def opening(self, question: Question, cast: Sequence[CastMember]) -> Opening:
        news = [self._news(each.name) for each in self._material.documents[:MOST_OPENING_POSTS]]
        return Opening(
            events=[Event(text=text) for text in news if text],
            hot_topics=self._concerns.leading(HOT_TOPICS),
            start_hour=Clock().start_hour,
        )

    def lines(self, world: World) -> list[dict[str, list[str]]]:
        return crowd_lines(world)

    def refereed(self, world: World, proposals: Sequence[Development]) -> list[Development]:
        return []

    def _news(self, document: str) -> str:
        """A short piece leads with its news. A long one has to be searched for it."""
        language = self._material.language
        spans = [s for s in self._material.sentences if s.document == document][:LEAD_WITHIN]
        told = [text for span in spans if (text := as_told(span.text, lexicon(language)))]
        if len(spans) < LEAD_WITHIN or not told:
            return next(iter(told), "")
        return told[int(closeness(self._embedder, told, [self._subject], language).argmax())]
