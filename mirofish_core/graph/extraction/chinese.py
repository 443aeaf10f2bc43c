"""Names in Chinese."""

from collections.abc import Sequence

from mirofish_core.graph.extraction.glossary import Glossary
from mirofish_core.graph.extraction.passages import Passage
from mirofish_core.models.names import NameTagger


def read_chinese(passages: Sequence[Passage], tagger: NameTagger) -> Glossary:
    return {}
