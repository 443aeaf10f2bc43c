"""The extractor that step 2 uses."""

from collections.abc import Sequence

from mirofish_core.documents.schema import Document
from mirofish_core.documents.sources import load_documents
from mirofish_core.graph.extraction.extractor import Extractor
from mirofish_core.graph.extraction.model.extractor import ModelExtractor, estimate_reading
from mirofish_core.graph.extraction.offline.extractor import OfflineExtractor
from mirofish_core.models.entailment import LocalEntailment
from mirofish_core.models.names import LocalNames
from mirofish_core.models.spending import Estimate
from mirofish_core.pipeline.toolkit import Toolkit


def extractor(kit: Toolkit) -> Extractor:
    def offline() -> Extractor:
        size = sum(len(document.text) for document in load_documents(kit.project))
        return OfflineExtractor(LocalNames(kit.local), LocalEntailment(kit.local), size)

    return kit.choose(with_model=ModelExtractor, offline=offline)


def estimate_extraction(documents: Sequence[Document]) -> Estimate:
    return estimate_reading(documents)
