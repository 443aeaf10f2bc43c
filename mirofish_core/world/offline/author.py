"""A world read from the documents by the local models. It adds wording, never facts."""

from collections.abc import Sequence

from mirofish_core.models.embedding import closeness
from mirofish_core.question.schema import Question
from mirofish_core.reading.lexicon import lexicon
from mirofish_core.reading.schema import Statement
from mirofish_core.reading.sides.asking import Readers
from mirofish_core.reading.wording import is_question
from mirofish_core.world.author import Opening
from mirofish_core.world.material import Material
from mirofish_core.world.offline.arguments import as_told, collect_arguments
from mirofish_core.world.offline.concerns import Concerns
from mirofish_core.world.offline.lines import crowd_lines
from mirofish_core.world.offline.personas import describe_cast
from mirofish_core.world.offline.phrases import wording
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
LONGEST_NEWS = 600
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
        material, language = self._material, self._material.language
        quoted = {
            s.span.end: s for s in material.statements if s.quoted and s.span.document == document
        }
        spans = [span for span in material.sentences if span.document == document][:LEAD_WITHIN]
        narrated = (as_told(s.text, lexicon(language)) for s in spans if s.end not in quoted)
        told = list(filter(None, narrated))
        if not told:
            return self._nearest_remark(list(quoted.values()))
        if len(spans) < LEAD_WITHIN:
            return told[0]
        return told[int(closeness(self._embedder, told, [self._subject], language).argmax())]

    def _nearest_remark(self, quoted: Sequence[Statement]) -> str:
        """An announcement or a transcript has no narrator, so its news is its nearest remark."""
        remarks = [each for each in quoted[:LEAD_WITHIN] if not is_question(each.words)]
        if not remarks:
            return ""
        texts, language = [each.words for each in remarks], self._material.language
        best = remarks[int(closeness(self._embedder, texts, [self._subject], language).argmax())]
        name = next(entity.name for entity in self._material.entities if entity.id == best.entity)
        return str(wording(language)["remark"].format(name=name, words=best.words[:LONGEST_NEWS]))
