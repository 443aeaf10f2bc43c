"""The voice that asks a language model."""

from typing import TYPE_CHECKING

from mirofish_core.agents.asking import ModelResponder
from mirofish_core.simulation.voices.turns import PlatformVoice

if TYPE_CHECKING:
    from mirofish_core.models.gateway import Gateway


class ModelVoice(PlatformVoice):
    def __init__(self, gateway: "Gateway") -> None:
        super().__init__(ModelResponder(gateway))
