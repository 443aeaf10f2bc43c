"""An option made ready to run, and how its texts were judged."""

from collections.abc import Sequence
from statistics import fmean

from pydantic import BaseModel

from mirofish_core.analysis.comparison import JudgedText
from mirofish_core.analysis.options import Option, silenced
from mirofish_core.audience.error import cannot_tell
from mirofish_core.simulation.schema import RunConfig
from mirofish_core.world.appraisal import discredited_by
from mirofish_core.world.leaks import leaked_by
from mirofish_core.world.schema import Event, World

STATEMENTS = ("post", "correction")


class Arm(BaseModel):
    """An option as it was given, what it changes in plain words, and the run that it makes.

    `places` says, for each event of that run, where it comes from: see `Option.events_by_place`.
    """

    option: Option
    changes: list[str]
    config: RunConfig
    places: list[str] = []

    @classmethod
    def of(cls, option: Option, base: RunConfig, silent: Sequence[int]) -> "Arm":
        world = silenced(option.applied_to(base.world), silent)
        return cls(
            option=option,
            changes=option.described(base.world),
            config=base.model_copy(update={"world": world}),
            places=list(option.events_by_place(base.world)),
        )

    @property
    def own_events(self) -> dict[str, Event]:
        """Those that it adds or rewords, by place."""
        events = zip(self.places, self.config.world.events, strict=False)
        return {place: event for place, event in events if not place.startswith("planned.")}

    @property
    def only_statements(self) -> bool:
        option = self.option
        others = option.silence or option.reword or option.drop or option.world
        spoken = [event.agent and event.kind in STATEMENTS for event in self.own_events.values()]
        return bool(spoken) and all(spoken) and not others

    def judgements(self) -> list[JudgedText]:
        world = self.config.world
        weights = [segment.share for segment in world.crowd.segments]
        return [
            JudgedText(
                text=event.text,
                place=place,
                kind="rewording" if place.startswith("reword.") else event.kind,
                speaker=event.agent,
                hour=event.hour,
                choice=score.option,
                shift=fmean(score.shifts, weights),
                error=score.error,
                judge=score.judge or "nobody",
                reason=score.reason,
                discredits=[member.name for member in discredited_by(world, event)],
            )
            for place, event in self.own_events.items()
            if (score := event.appraisal) and event.kind != "withdrawal"
        ]

    def private_documents(self) -> list[str]:
        """Those that any of its events makes public, whole or in part."""
        world = self.config.world
        leaks = [leaked_by(world, e.document, e.text) for e in world.events if e.kind == "leak"]
        return sorted({secret.document for secret in leaks if secret})

    def why_alike(self, other: "Arm") -> str:
        """Why the judge cannot tell two options apart that differ only in wording, or else ""."""
        own, others = self.config.world.events, other.config.world.events
        if self._without_wording() != other._without_wording():
            return ""
        pairs = [(a, b) for a, b in zip(own, others, strict=True) if a.text != b.text]
        reasons = [cannot_tell(a, b) for a, b in pairs]
        return reasons[0] if reasons and all(reasons) else ""

    def _without_wording(self) -> object:
        world = self.config.world
        events = [e.model_dump(exclude={"text", "appraisal", "replaces"}) for e in world.events]
        return events, self.option.world, [member.silenced for member in world.cast]


def speakers_kept_silent(options: Sequence[Option], world: World) -> list[int]:
    """Whoever speaks in any option takes no turns of their own in every option.

    Otherwise saying nothing would not be silence, and what they went on to post would blur what
    each statement did. One whose turns an option sets out to change is left alone.
    """
    worlds = [option.applied_to(world) for option in options]
    speakers = {
        world.member(event.agent).id
        for option in options
        for event in option.events
        if event.agent.strip() and event.kind != "rumour"
    }
    return [
        member.id
        for index, member in enumerate(world.cast)
        if member.id in speakers
        and all(
            (each.cast[index].activity, each.cast[index].silenced) == (member.activity, False)
            for each in worlds[1:]
        )
    ]
