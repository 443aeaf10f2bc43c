"""How a model call fails."""

from mirofish_core.workspace.errors import UserError


class EndpointError(UserError):
    """No call can succeed until the user mends something, so the job stops."""


class Unusable(UserError):
    """This one answer cannot be used. Others may be fine."""


class TooLong(Unusable):
    """The request did not fit the model's context, or the answer was cut off."""
