"""What the judge would ask of a language model."""

import math

from mirofish_core.models.spending import Estimate

MESSAGES_PER_CALL, TURNS_PER_CALL, GROUPS_PER_CALL = 30, 12, 30
MESSAGE_TOKENS, TURN_TOKENS, GROUP_TOKENS = 52, 28, 38  # Of each one's answer.
STORY_TOKENS = 800


def estimate_judging(messages: int, groups: int = 6) -> Estimate:
    """A world's messages and its starting opinion, which are asked for side by side."""
    return estimate_messages(messages) | estimate_polling(groups)


def estimate_messages(count: int, characters_each: int = 180) -> Estimate:
    return _batches(
        count, MESSAGES_PER_CALL, 500 + STORY_TOKENS, 15 + characters_each // 4, MESSAGE_TOKENS
    )


def estimate_polling(groups: int, characters_each: int = 120) -> Estimate:
    return _batches(groups, GROUPS_PER_CALL, 200 + STORY_TOKENS, characters_each // 4, GROUP_TOKENS)


def _batches(count: int, per_call: int, fixed: int, asked: int, answered: int) -> Estimate:
    calls = math.ceil(count / per_call)
    return Estimate(calls, calls * fixed + count * asked, count * answered, min(1, calls))
