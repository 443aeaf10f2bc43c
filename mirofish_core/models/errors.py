"""How a model call fails."""

from mirofish_core.workspace.errors import UserError


class EndpointError(UserError):
    """No call can succeed until the user mends something, so the job stops."""


class ServerError(Exception):
    """An error status, or status 200 with a web page or an error where a completion should be."""

    def __init__(self, body: object, status: int = 200, retry_after: str = "") -> None:
        self.body = body
        self.status = status
        self.retry_after = retry_after


class Unusable(UserError):
    """This one answer cannot be used. Others may be fine."""


class Moderated(Unusable):
    """The provider's content filter refused this request, and would refuse it again."""


class TooLong(Unusable):
    """The request did not fit the model's context, or the answer was cut off."""


class NeedsModel(UserError):
    """Offline mode was asked for something that only a language model can do."""

    def __init__(self, what: str) -> None:
        super().__init__(needs_model(what))
        self.what = what


def needs_model(what: str, *, has_button: bool = False) -> str:
    """`what` continues "Offline mode cannot", as in "answer this question".

    Beside a button that does it by paste, there is no setting to explain.
    """
    how = "" if has_button else ": choose it in Settings, or set LLM_MODEL_NAME=paste"
    return f"Offline mode cannot {what}. Paste mode can, with any chat assistant and no key{how}."


def fallback_notice(count: int, last_problem: str) -> str:
    return (
        f"{count:,} of the model's answers could not be used, so defaults stand in for them. "
        f"The last problem: {last_problem}."
    )
