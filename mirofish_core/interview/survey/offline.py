"""Survey answers read off each person's state, with no language model.

The state holds a view of each option and a list of acts, so any other question is declined.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from mirofish_core.documents.phrases import load_phrases
from mirofish_core.interview.recall import ENDORSING, WRITING
from mirofish_core.interview.schema import Response
from mirofish_core.interview.survey.fieldwork import Fieldwork, SurveyFindings
from mirofish_core.interview.survey.meaning import SurveyMeaning, meaning_of
from mirofish_core.interview.survey.questionnaire import WORDS, SurveyForm
from mirofish_core.interview.survey.sampling import draw_sample, tally
from mirofish_core.interview.survey.scales import kinds_of_word, scale_of
from mirofish_core.models.embedding import Embedder
from mirofish_core.models.errors import needs_model
from mirofish_core.simulation.positions import position_of
from mirofish_core.simulation.schema import Action
from mirofish_core.workspace.errors import UserError
from mirofish_core.world.schema import FIRST_CROWD_ID, World, side_of

ACTS = {
    "posted": ("wrote a post or a reply", WRITING),
    "shared": ("reposted or quoted a post", {Action.REPOST, Action.QUOTE_POST}),
    "liked": ("liked or upvoted a post", ENDORSING - {Action.REPOST}),
}
YES_MEANS = {"support": 1, "oppose": -1, "side": 0}
DECLINED = "answer this survey question with these choices"
ASSUMED_START = " Starting opinion is only assumed, so only the changes mean anything."


@dataclass(frozen=True)
class Respondent:
    """One person at one moment. `actions` is filled in only for a question about them."""

    start_views: list[float]
    views: list[float]
    actions: frozenset[Action] = frozenset()


@dataclass(frozen=True)
class AnswerRule:
    """`taken_as` tells the analyst what the question was understood to ask."""

    taken_as: str
    choose: Callable[[Respondent], int]


@dataclass(frozen=True)
class OfflineSurveyor:
    embedder: Embedder

    def ask(self, work: Fieldwork) -> SurveyFindings:
        """Unless one platform is chosen, the sample is divided evenly among them."""
        record, choices = work.record, work.form.choices
        meaning = meaning_of(work.form.question, record.world, self.embedder)
        if not (meaning and (rule := rule_for(meaning, work.form, record.world))):
            can = " ".join(f"“{each}”" for each in offline_questions(record.world))
            raise UserError(f"{needs_model(DECLINED)} Offline, you can ask: {can}")
        segments = [segment.name for segment in record.world.crowd.segments]
        asked = [segments.index(name) for name in work.sizes]
        strata = draw_sample(record.segment_index(), asked, work.sample, record.config.seed)
        people = [(agent, stratum) for stratum in strata for agent in stratum.agents]
        views = {platform: record.views(platform, work.minute) for platform in work.platforms}
        responses = []
        for (number, stratum), platform in zip(people, cycle(work.platforms)):
            agent = record.agent(number)
            start, now = list(agent.start_views), views[platform][:, number - FIRST_CROWD_ID]
            acts = record.acts(platform, number, work.minute) if meaning.kind in ACTS else []
            later = Respondent(start, now.tolist(), frozenset(act.action for act in acts))
            responses.append(
                Response(
                    agent_id=number,
                    agent=agent.name,
                    segment=segments[stratum.segment],
                    platform=platform,
                    weight=stratum.size / len(stratum.agents),
                    before=choices[rule.choose(Respondent(start, start))],
                    after=choices[rule.choose(later)],
                )
            )
        tallies = tally(responses, choices, len(work.platforms))
        is_assumed = meaning.kind in ("prefer", *YES_MEANS) and not record.world.opinion_is_known
        method = f"Taken to ask {rule.taken_as}{ASSUMED_START * is_assumed}"
        return SurveyFindings(method, tallies, responses)


def offline_questions(world: World) -> list[str]:
    """A wording of each question that can be answered."""
    offered = load_phrases(WORDS, world.language)["offered"]
    about_views = [offered["support"].format(option=option) for option in world.options]
    about_views = [offered["prefer"]] * world.is_choice + about_views + [offered["changed"]]
    return about_views * (not world.is_open) + [offered[kind] for kind in ACTS]


def rule_for(meaning: SurveyMeaning, form: SurveyForm, world: World) -> AnswerRule | None:
    if meaning.kind == "prefer":
        return _preference(form, world)
    if meaning.kind in YES_MEANS:
        return _support(meaning, form, world)
    kinds = [kinds_of_word(choice, world.language) for choice in form.choices]
    if {"assent"} not in kinds or {"dissent"} not in kinds:
        return None
    yes, no = kinds.index({"assent"}), kinds.index({"dissent"})
    if meaning.kind in ACTS:
        did, actions = ACTS[meaning.kind]
        return AnswerRule(
            f"whether the person {did}.", lambda p: yes if p.actions & actions else no
        )
    return AnswerRule(
        "whether the person now stands somewhere else than at the start.",
        lambda p: no if position_of(world, p.views) == position_of(world, p.start_views) else yes,
    )


def _support(meaning: SurveyMeaning, form: SurveyForm, world: World) -> AnswerRule | None:
    if (scale := scale_of(form, YES_MEANS[meaning.kind], world.language)) is None:
        return None
    most, least = (form.choices[side[-1]] for side in (scale.in_favour, scale.against))
    forced = " The undecided answer the way they lean." * (scale.undecided is None)
    option = world.options.index(meaning.option)
    return AnswerRule(
        f"how far each person supports {meaning.option}: “{most}” is in favour, and “{least}” is "
        f"against.{forced}",
        lambda person: scale.place_of(person.views[option]),
    )


def _preference(form: SurveyForm, world: World) -> AnswerRule | None:
    """The choices may be only some of the options, as in a run-off."""
    options = {option.casefold(): n for n, option in enumerate(world.options)}
    offered = {
        n: options[c.casefold()] for n, c in enumerate(form.choices) if c.casefold() in options
    }
    rest = [n for n in range(len(form.choices)) if n not in offered]
    if len(offered) < 2 or any(
        kinds_of_word(form.choices[n], world.language) != {"unsure"} for n in rest
    ):
        return None

    def choose(person: Respondent) -> int:
        views = [person.views[option] for option in offered.values()]
        if rest and side_of(max(views)) != "support":
            return rest[0]
        return list(offered)[int(np.argmax(views))]

    return AnswerRule("which of these options each person likes best.", choose)
