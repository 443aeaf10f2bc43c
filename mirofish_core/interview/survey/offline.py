"""Survey answers read off each person's state, with no language model.

The state holds an opinion of the proposition and a list of acts, and nothing else. A tally that
looks right but answers another question would mislead, so every word of the question has to be
accounted for, or it is refused.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.documents.words import keywords
from mirofish_core.interview.offline.examples import examples_in
from mirofish_core.interview.offline.names import whole
from mirofish_core.interview.offline.proposition import names_proposition
from mirofish_core.interview.recall import ENDORSING, WRITING, Recall
from mirofish_core.interview.survey.questionnaire import WORDS, Form, pattern
from mirofish_core.interview.survey.surveyor import Mark, Marks
from mirofish_core.interview.wording import FIRM, position
from mirofish_core.jobs.progress import Progress
from mirofish_core.simulation.schema import Action
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import World, side_of

FACTS: dict[str, tuple[str, Callable[[Recall], bool]]] = {
    "changed": (
        "is now on another side than at the start",
        lambda person: person.side != side_of(person.agent.start_opinion),
    ),
    "posted": ("wrote a post or a reply", lambda person: person.count(WRITING) > 0),
    "shared": (
        "reposted or quoted a post",
        lambda person: person.count({Action.REPOST, Action.QUOTE_POST}) > 0,
    ),
    "liked": (
        "liked or upvoted a post",
        lambda person: person.count(ENDORSING - {Action.REPOST}) > 0,
    ),
}
# Longer wordings come before the shorter ones inside them.
KINDS = ("range", *FACTS, "unsure", "filler_phrases", "dissent", "negative", "reversal", "negation",
         "positive", "assent", "strong", "mild", "qualifier", "filler")  # fmt: skip


@dataclass(frozen=True)
class Wording:
    """The kinds of word that a question or a choice holds, and the keywords left over."""

    kinds: list[str]
    rest: set[str]

    @classmethod
    def of(cls, text: str, world: World) -> "Wording":
        core = re.sub(examples_in(world.language).pattern("article"), "", world.proposition)
        # Whoever it is credited to, as in "the council's charge", it is still the proposition.
        named = rf"(?:\w+'s\s)?{whole(core).pattern}"
        text = re.sub(named, " ", text.replace("’", "'"), flags=re.IGNORECASE)
        own = set(keywords(world.proposition, world.language))
        kinds = []
        for kind in KINDS:
            for found in re.finditer(pattern(kind, world.language), text):
                # In "Do you support the ban?", the ban may be the proposition itself.
                if kind != "reversal" or own.isdisjoint(keywords(found[0], world.language)):
                    kinds.append(kind)
                    text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
        return cls(kinds, set(keywords(text, world.language)))

    def flips(self, *kinds: str) -> int:
        return -1 if sum(map(self.kinds.count, kinds)) % 2 else 1

    @property
    def attitude(self) -> int:
        """1 for approving words, -1 for disapproving ones, 0 for neither or both."""
        return ("positive" in self.kinds) - ("negative" in self.kinds)


class OfflineSurveyor:
    def ask(self, form: Form, people: Sequence[Recall], progress: Progress) -> Marks:
        world = people[0].world
        asked = Wording.of(form.question, world)
        facts = {kind for kind in asked.kinds if kind in FACTS}
        on_topic = not asked.rest or names_proposition(asked.rest, world)
        if not on_topic or {"negation", "qualifier"} & set(asked.kinds) or len(facts) > 1:
            raise _beyond_state(world)
        progress.update("Reading each person's record")
        if facts:
            return _by_fact(form, people, asked, facts.pop())
        values = _choice_values(form, asked, world)
        pick = _on_scale if form.scale else _nearest
        marks = [Mark(pick(p.opinion, values), position(p.opinion).capitalize()) for p in people]
        return Marks(marks, _method(form, values, world))


def _by_fact(form: Form, people: Sequence[Recall], asked: Wording, fact: str) -> Marks:
    world = people[0].world
    answers = [Wording.of(choice, world) for choice in form.choices]
    yes, no = (
        [
            place
            for place, answer in enumerate(answers)
            if answer.kinds == [kind] and not answer.rest
        ]
        for kind in ("assent", "dissent")
    )
    if not yes or not no or {"positive", "negative", "reversal"} & set(asked.kinds):
        raise _beyond_state(world)
    meaning, holds = FACTS[fact]
    marks = [Mark(yes[0] if holds(person) else no[0]) for person in people]
    return Marks(marks, f"Read from the log: “{form.choices[yes[0]]}” means the person {meaning}.")


def _choice_values(form: Form, asked: Wording, world: World) -> list[float]:
    """For each choice, the opinion of the proposition that it stands for."""
    reverse = asked.flips("reversal")
    both = {"positive", "negative"} <= set(asked.kinds)
    agreeing = not both and {"assent", "dissent", "reversal"} & set(asked.kinds)
    contrary = 1 if "assent" in asked.kinds else asked.flips("dissent")  # "Agree or disagree".
    yes_means = (asked.attitude or bool(agreeing)) * reverse * contrary
    if form.scale:
        if not yes_means and not re.search(pattern("asks_for_side", world.language), form.question):
            raise _beyond_state(world)
        last = len(form.choices) - 1
        return [(yes_means or reverse) * (2 * point / last - 1) for point in range(last + 1)]
    values = []
    for choice in (Wording.of(choice, world) for choice in form.choices):
        if "qualifier" in choice.kinds or (
            choice.rest and not names_proposition(choice.rest, world)
        ):
            raise _beyond_state(world)
        values.append(_value(choice, yes_means, reverse, world))
    if min(values) >= 0 or max(values) <= 0 or len(set(values)) < len(values):
        raise _beyond_state(world)
    return values


def _value(choice: Wording, yes_means: int, reverse: int, world: World) -> float:
    kinds = set(choice.kinds)
    strength = 1 if "strong" in kinds else 0.4 if "mild" in kinds else 0.6
    if "unsure" in kinds:
        return 0
    if choice.attitude:
        return strength * choice.attitude * reverse * choice.flips("negation", "reversal")
    if yes_means and kinds & {"assent", "dissent"}:
        return strength * yes_means * choice.flips("dissent", "negation")
    raise _beyond_state(world)


def _on_scale(opinion: float, values: list[float]) -> int:
    """Each point takes an equal stretch of opinion."""
    rising = opinion if values[-1] > 0 else -opinion
    return min(int((rising + 1) / 2 * len(values)), len(values) - 1)


def _nearest(opinion: float, values: list[float]) -> int:
    """A choice on the person's own side, so that the tally agrees with the run's curves."""
    if side_of(opinion) == "neutral" and 0 in values:
        return values.index(0)
    own_side = sorted((v for v in values if v and (v > 0) == (opinion >= 0)), key=abs)
    return values.index(own_side[-1] if abs(opinion) > FIRM else own_side[0])


def _method(form: Form, values: list[float], world: World) -> str:
    most, least = (form.choices[values.index(end(values))] for end in (max, min))
    forced = "" if form.scale or 0 in values else " The undecided answer the way they lean."
    return (
        f"Read from each person's opinion of {world.proposition}: “{most}” is in favour of it "
        f"and “{least}” is against it.{forced}"
    )


def _beyond_state(world: World) -> UserError:
    example = load_phrases(WORDS, world.language)["example"].format(proposition=world.proposition)
    return UserError(
        "Offline, the crowd cannot answer that question with those choices, and a guess would "
        f"mislead. It can say how far it supports or opposes the proposition (“{example}”), and "
        "whether it changed its mind, posted, shared or liked anything. Reword the question, or "
        "set a language model to ask anything else."
    )
