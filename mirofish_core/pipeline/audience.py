"""The judge of what people think and how messages move them."""

from typing import TYPE_CHECKING

from mirofish_core.audience.backtest.record import errors_of
from mirofish_core.audience.error import OFFLINE
from mirofish_core.audience.judge import GroupJudge
from mirofish_core.pipeline.toolkit import Toolkit
from mirofish_core.workspace.settings import Settings

if TYPE_CHECKING:
    from mirofish_core.models.embedding import Embedder
    from mirofish_core.models.entailment import Entailment


def judge(kit: Toolkit) -> GroupJudge:
    """It loads nothing until it is asked."""
    from mirofish_core.audience.model.judge import ModelJudge

    name = judge_name(kit.settings)
    chosen: GroupJudge = kit.choose(
        with_model=lambda gateway: ModelJudge(gateway, name, errors_of(name)),
        offline=lambda: offline_judge(kit),
    )
    return chosen


def offline_judge(kit: Toolkit) -> GroupJudge:
    from mirofish_core.audience.offline.judge import OfflineJudge

    (close, embedder), (quick, _) = local_readers(kit), local_readers(kit, closely=False)
    return OfflineJudge(close, quick, embedder, errors_of(OFFLINE))


def judge_name(settings: Settings) -> str:
    return settings.llm_model_name or OFFLINE


def local_readers(kit: Toolkit, *, closely: bool = True) -> tuple["Entailment", "Embedder"]:
    from mirofish_core.models.embedding import LocalEmbedder
    from mirofish_core.models.entailment import CLOSE_READER, LocalEntailment

    return LocalEntailment(kit.local, CLOSE_READER if closely else ""), LocalEmbedder(kit.local)
