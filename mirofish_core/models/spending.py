"""What model calls are expected to cost, and what they did cost."""

from dataclasses import astuple, dataclass

from mirofish_core.workspace.errors import Paused
from mirofish_core.workspace.settings import Settings
from mirofish_core.workspace.wording import counted

ASSUMED_SECONDS_PER_CALL = 3.0


@dataclass(frozen=True)
class Estimate:
    """`waves` counts the calls that must wait for one another, however many run at once."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    waves: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Estimate") -> "Estimate":
        return Estimate(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def __mul__(self, times: int) -> "Estimate":
        return Estimate(*(value * times for value in astuple(self)))

    def describe(self, settings: Settings, seconds_per_call: float | None = None) -> str:
        waves = max(self.waves, self.calls / settings.llm_concurrency)
        minutes = max(1, round(waves * (seconds_per_call or ASSUMED_SECONDS_PER_CALL) / 60))
        cost = price(settings, self.input_tokens, self.output_tokens)
        return (
            f"about {counted(self.calls, 'model call')}, "
            f"{round(self.tokens, -2):,} tokens"
            + (f", {cost:,.2f} at your prices" if cost else "")
            + f" and {minutes:,} min"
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
