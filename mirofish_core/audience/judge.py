"""What the model's judge and the offline one both do."""

from typing import Protocol

from mirofish_core.audience.error import JudgeError
from mirofish_core.audience.polling import Pollster
from mirofish_core.world.appraisal import AudienceJudge


class GroupJudge(AudienceJudge, Pollster, Protocol):
    """Offline, `poll` raises `NeedsModel`."""

    @property
    def errors(self) -> JudgeError: ...
