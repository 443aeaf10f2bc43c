"""What model calls are expected to cost, and what they did cost."""

import math
from dataclasses import dataclass, field, replace

from mirofish_core.workspace.errors import Paused
from mirofish_core.workspace.settings import Settings
from mirofish_core.workspace.wording import counted

SHORT_ANSWER_TOKENS = 500
SHORT_ANSWER_SECONDS = 3.0
LONG_ANSWER_SECONDS = 30.0


def usual_seconds(output_tokens: float) -> float:
    """How long a call is assumed to take, until the endpoint's own pace is known."""
    return LONG_ANSWER_SECONDS if output_tokens > SHORT_ANSWER_TOKENS else SHORT_ANSWER_SECONDS


@dataclass(frozen=True)
class Estimate:
    """Calls of one kind, or several kinds joined by `+` (in turn) or `|` (side by side).

    `waves` counts the calls that must wait for one another, however many run at once.
    """

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    waves: int = 0
    parts: tuple["Estimate", ...] = field(default=(), compare=False, repr=False)
    side_by_side: bool = field(default=False, compare=False, repr=False)

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(
            self.calls + other.calls,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.waves + other.waves,
            (self, other),
        )

    def __or__(self, other: "Estimate") -> "Estimate":
        return replace(self + other, waves=max(self.waves, other.waves), side_by_side=True)

    def __mul__(self, times: int) -> "Estimate":
        figures = (self.calls, self.input_tokens, self.output_tokens, self.waves)
        calls, input_tokens, output_tokens, waves = (figure * times for figure in figures)
        parts = tuple(part * times for part in self.parts)
        return Estimate(calls, input_tokens, output_tokens, waves, parts, self.side_by_side)

    def seconds(self, concurrency: int) -> float:
        if self.parts:
            times = [part.seconds(concurrency) for part in self.parts]
            return max(times) if self.side_by_side else sum(times)
        waves = max(self.waves, math.ceil(self.calls / concurrency))
        return waves * usual_seconds(self.output_tokens / max(self.calls, 1))

    def describe(self, settings: Settings, slowness: float = 1) -> str:
        """`slowness` is how many times the usual time this endpoint has taken so far."""
        seconds = self.seconds(settings.llm_concurrency) * slowness
        time = (
            f"{max(5, 5 * round(seconds / 5))} s" if seconds < 100 else f"{seconds / 60:,.0f} min"
        )
        cost = price(settings, self.input_tokens, self.output_tokens)
        return (
            f"about {counted(self.calls, 'model call')}, "
            f"{round(self.tokens, -2):,} tokens"
            + (f", {cost:,.2f} at your prices" if cost else "")
            + f" and {time}"
        )


@dataclass(frozen=True)
class Spent:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    money: float = 0
    seconds: float = 0
    fallbacks: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


def price(settings: Settings, input_tokens: int, output_tokens: int) -> float:
    """Prices are set per million tokens."""
    cost = input_tokens * settings.llm_input_price + output_tokens * settings.llm_output_price
    return cost / 1e6


def count_tokens(text: str) -> int:
    """A rough count that needs no vocabulary. Counting bytes keeps it fair for Chinese."""
    return len(text.encode(errors="replace")) * 2 // 7 + 1


def check_cap(settings: Settings, spent: Spent, input_tokens: int, output_tokens: int) -> None:
    """Refuse calls of this size if they could take the project past a cap."""
    cost, money_cap = price(settings, input_tokens, output_tokens), settings.llm_money_cap
    if spent.tokens + input_tokens + output_tokens > settings.llm_token_cap:
        used = f"{spent.tokens:,} of its {settings.llm_token_cap:,} tokens (LLM_TOKEN_CAP)"
    elif money_cap is not None and spent.money + cost > money_cap:
        used = f"{spent.money:,.2f} of its {money_cap:,.2f} (LLM_MONEY_CAP)"
    else:
        return
    raise Paused(
        f"Paused at the spending cap: this project has used {used}, and the next call could pass "
        "that. Raise the cap in Settings, then resume. Nothing is lost."
    )
