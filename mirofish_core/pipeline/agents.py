"""Who words what agents say."""

from mirofish_core.agents.asking import ModelResponder, OfflineResponder, Responder
from mirofish_core.pipeline.toolkit import Toolkit


def responder(kit: Toolkit, *, paste: bool) -> Responder:
    """Without `paste`, paste mode composes speech from the world's wordings, as offline does."""
    chosen: Responder = kit.choose(with_model=ModelResponder, offline=OfflineResponder, paste=paste)
    return chosen
