"""The voice that needs no language model."""

from mirofish_core.simulation.voices.turns import PlatformVoice as OfflineVoice

__all__ = ["OfflineVoice"]
