"""The judge of what people think and how messages move them."""

from typing import TYPE_CHECKING

from mirofish_core.audience.error import OFFLINE_ERROR, UNTESTED_MODEL
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.world.appraisal import AudienceJudge

if TYPE_CHECKING:
    from mirofish_core.models.embedding import Embedder
    from mirofish_core.models.entailment import Entailment


def judge(kit: Toolkit) -> AudienceJudge:
    """It loads nothing until it is asked."""
    from mirofish_core.audience.model.judge import ModelJudge
    from mirofish_core.audience.offline.judge import OfflineJudge

    chosen: AudienceJudge = kit.choose(
        with_model=lambda gateway: ModelJudge(gateway, kit.settings.llm_model_name, UNTESTED_MODEL),
        offline=lambda: OfflineJudge(*local_readers(kit), OFFLINE_ERROR),
    )
    return chosen


def local_readers(kit: Toolkit) -> tuple["Entailment", "Embedder"]:
    from mirofish_core.models.embedding import LocalEmbedder
    from mirofish_core.models.entailment import CLOSE_READER, LocalEntailment

    return LocalEntailment(kit.local, CLOSE_READER), LocalEmbedder(kit.local)
