"""What in a run is private, and the report without it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents
from mirofish_core.documents.words import keywords
from mirofish_core.report.schema import Block, Paragraph, Report, Section, Table, cites_private
from mirofish_core.report.wording import Wording
from mirofish_core.simulation.record import RunRecord
from mirofish_core.simulation.schema import Happening
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import Argument, World

LEFT_OUT = "(left out)"
BUILT_FROM_PRIVATE = (
    "This run's world was built from a document that is now private, so any part of the run may "
    "draw on it. Build the world again, and start a new run."
)


@dataclass(frozen=True)
class PrivateMaterial:
    world: World
    documents: Sequence[Document]
    happenings: Sequence[Happening] = ()

    @classmethod
    def of(cls, record: RunRecord) -> "PrivateMaterial":
        return cls(record.world, load_documents(record.run.project), record.happenings())

    def check_separable(self) -> None:
        """Refuse to make a public copy of what may be private throughout."""
        if self.in_world:
            raise UserError(BUILT_FROM_PRIVATE)

    @cached_property
    def names(self) -> set[str]:
        """The private documents, with those of the run's that have since been removed."""
        held = {secret.document for secret in self.world.secrets}
        public = {document.name for document in self.documents if not document.private}
        return (held | {document.name for document in self.documents}) - public

    @cached_property
    def in_world(self) -> bool:
        """Whether the world was built from one while it was public. Anything may then repeat it."""
        return not self.names.isdisjoint(source_documents(self.world))

    @cached_property
    def spoken_from(self) -> int | None:
        """The minute from which anything that an agent says may repeat a private document."""
        if self.in_world:
            return 0
        leaks = [h for h in self.happenings if h.kind == "leak" and self.names]
        return min((leak.minute for leak in leaks if self._is_private(leak.document)), default=None)

    @property
    def has_spread(self) -> bool:
        return self.spoken_from is not None

    def in_speech(self, text: str, minute: int | None = None) -> bool:
        """Whether something said at `minute`, or after the run, may give anything away."""
        since = self.spoken_from
        return (since is not None and (minute is None or minute >= since)) or self.in_words(text)

    def in_words(self, *texts: str) -> bool:
        """Whether any text has a word that only a private document has.

        The analyst knows those documents, so what they type cannot be cleared by its origin.
        """
        return bool(self._words) and not self._words.isdisjoint(self._keywords(*texts))

    def in_argument(self, argument: Argument) -> bool:
        if argument.text in self._facts:
            return True
        if argument.source:
            return argument.source.document in self.names
        if argument.origin == "raised":
            return self.in_speech(argument.text)
        return self.in_words(argument.text)

    def _is_private(self, document: str) -> bool:
        return not document or document in self.names

    @cached_property
    def _facts(self) -> set[str]:
        return {f.text for s in self.world.secrets if s.document in self.names for f in s.facts}

    @cached_property
    def _words(self) -> set[str]:
        if not self.names:
            return set()
        world = self.world
        private = [d.text for d in self.documents if d.private]
        private += self._facts
        public = [d.text for d in self.documents if not d.private]
        if not self.in_world:
            built = (a for a in world.arguments if a.origin != "analyst")
            public += [t for a in built for t in chain([a.text], *a.lines.values())]
            public += [world.story.text, *(d.text for d in world.developments)]
        # The report's own vocabulary stands for the ordinary words of a question about opinion.
        public.append(Wording(world.language).vocabulary)
        only_private = self._keywords(*private) - self._keywords(*public)
        return {word for word in only_private if not (len(word) == 1 and word.isascii())}

    def _keywords(self, *texts: str) -> set[str]:
        return set(keywords("\n".join(texts), self.world.language))


def source_documents(world: World) -> set[str]:
    """The documents that the public part of a world cites."""
    spans = [part.source for part in world.arguments] + [s.source for s in world.crowd.segments]
    spans += [span for member in world.cast for span in (member.stance_source, *member.facts)]
    return {span.document for span in spans if span}


def without_private(report: Report) -> Report:
    """A copy that is fit to publish. It says that it is not the whole, if it is not."""
    if report.private_world:
        raise UserError(BUILT_FROM_PRIVATE)
    wording = Wording(report.language)
    sections = [_public_section(section) for section in report.written]
    public = {
        # A project is named after its first file unless the analyst names it.
        "project": "",
        "question": report.proposition if report.private_question else report.question,
        "private_question": False,
        "warnings": [*report.warnings, *[wording("front.withheld")] * report.holds_private],
        "sections": [section for section in sections if section.blocks],
    }
    return report.model_copy(update=public)


def _public_section(section: Section) -> Section:
    replaced = section.public_blocks is not None
    given = section.blocks if section.public_blocks is None else section.public_blocks
    blocks: list[Block] = []
    for block in given:
        if isinstance(block, Table) and not block.private:
            rows = [row for row in block.rows if not cites_private(row)]
            blocks += [block.model_copy(update={"rows": rows})] * bool(rows)
        elif not block.private:
            blocks.append(block)
        elif block.kind == "quotation" and blocks and _introduces(blocks[-1]):
            blocks.pop()
    own = set() if replaced else {"model", "tally", "fallback"}
    return Section(
        **section.model_dump(include={"key", "title", "topic", "basis", *own}), blocks=blocks
    )


def _introduces(block: Block) -> bool:
    return isinstance(block, Paragraph) and block.parts[-1].text.endswith((":", "："))
