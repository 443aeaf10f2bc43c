"""What imported posts showed before the run starts."""

from pydantic import Field

from mirofish_core.world.schema.basics import Part, Side, Unit


class ShareOfVoice(Part):
    """How a number of real posts divide. The rest take no side, or none that could be read.

    In a choice, `choices` holds the share that backs each option by name instead.
    """

    posts: int = Field(ge=0)
    read: int = Field(0, ge=0, description="The posts that the shares rest on")
    support: Unit = 0
    oppose: Unit = 0
    choices: dict[str, Unit] = {}

    @property
    def shares(self) -> dict[str, float]:
        """By option in a choice, and otherwise by side."""
        return self.choices or {"support": self.support, "oppose": self.oppose}


class ObservedPeriod(ShareOfVoice):
    """The posts of the `hours` that end at `hour`, which is 0 for the last and negative before."""

    hour: float = Field(le=0)
    hours: float = Field(gt=0)


class ObservedPoint(Part):
    """A point that real posts make. `posts` is its estimated count in the whole file.

    `text` is that of its argument. `examples` are real posts, without handles or private names.
    """

    text: str
    side: Side
    option: str = ""
    posts: int = Field(ge=0)
    examples: list[str] = []


class Observed(ShareOfVoice):
    """Real posts that the analyst imported. Nothing in here is simulated.

    The shares are estimated from the `read` posts that `judge` read, about the proposition
    `measured`, and `margin` is their sampling error. With times in the file, `ends` is that of the
    last post, which is hour 0 of a run, and `periods` lead up to it.
    """

    file: str
    measured: str
    judge: str = ""
    margin: Unit = 0
    points: list[ObservedPoint] = []
    groups: dict[str, ShareOfVoice] = {}
    ends: str = ""
    periods: list[ObservedPeriod] = []
