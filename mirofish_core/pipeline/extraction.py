"""The extractor that step 2 uses."""

from collections.abc import Sequence

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents
from mirofish_core.graph.extraction.extractor import Extractor
from mirofish_core.models.entailment import LocalEntailment
from mirofish_core.models.names import LocalNames
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.toolkit import Toolkit


def extractor(kit: Toolkit) -> Extractor:
    from mirofish_core.graph.extraction.offline import OfflineExtractor

    size = sum(len(document.text) for document in load_documents(kit.project))
    return OfflineExtractor(LocalNames(kit.local), LocalEntailment(kit.local), size)


def estimate_extraction(documents: Sequence[Document]) -> Estimate:
    return Estimate()
