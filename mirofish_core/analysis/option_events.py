"""What an option posts, as the analyst gives it and as the world takes it."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mirofish_core.documents.clipping import clipped
from mirofish_core.simulation.events import leak_event, option_named, withdrawal_event
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.wording import counted, hour_text
from mirofish_core.world.appraisal import ANALYST, message_of, rated
from mirofish_core.world.leaks import leaked_by
from mirofish_core.world.schema import Event, World, side_of

Rating = Annotated[float, Field(ge=-100, le=100, allow_inf_nan=False)]
LONGEST_LEAK_SHOWN = 160
UNSIGNED = {"post": "unsigned news", "leak": "a leak", "rumour": "a rumour"}


class OptionEvent(Event):
    """A withdrawal needs no `text`, nor does the leak of a `document` or of one `fact` in it.

    `rating` is the analyst's own judgement, in place of the judge's: the points, on a scale of 0
    to 100, by which reading it moves somebody towards support. With it, `discredits` names those
    whom it shows to have misled people.
    """

    text: str = Field("", max_length=2_000)
    fact: str = ""
    rating: Rating | None = None
    discredits: list[str] = []

    @model_validator(mode="before")
    @classmethod
    def _from_event(cls, given: Any) -> Any:
        return given.model_dump(exclude_unset=True) if type(given) is Event else given

    def in_world(self, world: World) -> Event:
        if self.hour >= world.clock.hours:
            raise UserError(
                f"hour {self.hour:g} is too late: the run ends at hour {world.clock.hours}."
            )
        fields = {name: getattr(self, name) for name in Event.model_fields}
        fields["agent"] = self._author(world)
        if self.kind == "withdrawal":
            fields["text"] = self.text or withdrawal_event(world, self.hour, self.option).text
        if self.option or self.kind == "withdrawal":
            fields["option"] = option_named(world, self.option)
        if self.fact and (self.text or not self.document):
            raise UserError("a “fact” goes with “leak: DOCUMENT”, in place of a text.")
        if self.document:
            leak = leak_event(world, self.hour, self.document, self.fact, fields["agent"])
            fields |= {"kind": "leak", "document": leak.document, "text": self.text or leak.text}
        if not fields["text"].strip():
            raise UserError("it needs a “text”: what is posted, in quotes.")
        if self.appraisal and not self.appraisal.judge:
            fields["appraisal"] = self.appraisal.model_copy(update={"judge": ANALYST})
        if self.discredits and self.rating is None:
            raise UserError("“discredits” goes with a “rating”. Otherwise the judge decides both.")
        event = with_rating(Event(**fields), self.rating, world)
        if event.appraisal and self.discredits:
            event.appraisal.discredits = [world.member(who).name for who in self.discredits]
        return event

    def _author(self, world: World) -> str:
        try:
            return world.member(self.agent).name if self.agent.strip() else ""
        except UserError as error:
            raise UserError(f"{error} For a leak or a rumour, name nobody.") from None


class Reworded(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)

    text: str = Field(min_length=1, max_length=2_000)
    rating: Rating | None = None


def with_rating(event: Event, rating: float | None, world: World) -> Event:
    """A rated post argues for its speaker's side, even where it is rated as backfiring."""
    if rating is None:
        return event
    message = message_of(world, event)
    about = event.option or message.backs
    if world.is_choice and not about:
        raise UserError("say which choice the rating is for, as in “choice: NAME”.")
    takes_a_side = side_of(message.side) != "neutral" and about == message.backs
    stance = message.side if takes_a_side and event.kind != "leak" else None
    appraisal = rated(world, rating, stance=stance, option=about)
    return event.model_copy(update={"appraisal": appraisal})


def event_in_words(event: Event, world: World) -> str:
    when = hour_text(event.hour).capitalize()
    if trigger := event.trigger:
        side = "support" if trigger.side == "support" else "opposition"
        when = f"When {side} passes {trigger.above:.0%}, from {hour_text(event.hour)}"
    if event.kind == "withdrawal":
        is_known = world.crowd.second_choices.get(event.option)
        caveat = "" if is_known else ". Where its backers go is assumed: see the World page"
        return f"{when}, {event.option} withdraws{caveat}"
    who = event.agent or UNSIGNED.get(event.kind, f"a {event.kind}")
    if event.agent and event.kind != "post":
        who += " discloses" if event.kind == "leak" else f" ({event.kind})"
    where = f" on {event.platform.title()}" if event.platform else ""
    what = f"“{clipped(event.text, LONGEST_LEAK_SHOWN) if event.document else event.text}”"
    if event.document and (told := leaked_by(world, event.document, event.text)):
        what = f"{counted(len(told.facts), 'fact')} from {event.document}, {what}"
    return f"{when}, {who}{where}: {what}"
