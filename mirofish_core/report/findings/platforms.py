"""The platforms side by side."""

from collections.abc import Callable

from mirofish_core.analysis.why import PlatformSummary
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Cell, Number, Phraser
from mirofish_core.report.standing import Population, Standing

TONE_GAP = 15  # Points.
FEWEST_POSTS = 100


def platforms(tell: Phraser) -> Draft:
    """Only where they differ, as the same people start alike on all of them."""
    differences = tell.paragraph(_opinion(tell), _tone(tell))
    return [differences, _table(tell)] if differences else []


def platforms_in_full(tell: Phraser) -> Draft:
    return platforms(tell) or [tell("platforms.alike"), _table(tell)]


def _table(tell: Phraser) -> str:
    study = tell.study
    every = study.why.platforms
    measures: dict[str, Callable[[PlatformSummary], Number]] = {
        "posts": lambda each: tell.number(each.posts)
    }
    if study.has_crowd:
        measures["reach"] = lambda each: tell.percent(100 * each.end.reach)
    if study.has_opinion and not study.world.is_choice:
        measures["voice_support"] = lambda each: tell.percent(100 * each.end.voice.support)
        measures["voice_oppose"] = lambda each: tell.percent(100 * each.end.voice.oppose)
        measures["swing"] = lambda each: tell.number(_balance_change(each), signed=True)
    rows: list[list[Cell]] = [
        [tell(f"tables.platforms.rows.{key}"), *map(measure, every)]
        for key, measure in measures.items()
    ]
    return tell.table("platforms", rows, [each.platform.title() for each in every])


def _balance_change(platform: PlatformSummary) -> float:
    return Standing.of(platform.end.opinion).balance - Standing.of(platform.start.opinion).balance


def _opinion(tell: Phraser) -> str:
    study = tell.study
    if not study.has_opinion or study.world.is_choice or len(study.why.platforms) < 2:
        return ""
    colder, *_, warmer = sorted(study.why.platforms, key=_balance_change)
    ends = (Standing.of(each.end.opinion) for each in (colder, warmer))
    # Each balance is rounded twice, so the gap must be twice the usual to count.
    gap = Population(study.public.people, *ends).swing
    if gap < 2 * study.public.smallest_change:
        return ""
    names = {"colder": colder.platform.title(), "warmer": warmer.platform.title()}
    return tell("platforms.apart", gap=tell.number(gap), **names)


def _tone(tell: Phraser) -> str:
    busy = [each for each in tell.study.why.platforms if each.posts >= FEWEST_POSTS]
    if len(busy) < 2 or not tell.study.has_levels:
        return ""
    milder, *_, harsher = sorted(busy, key=lambda each: each.end.voice.oppose)
    low, high = (100 * each.end.voice.oppose for each in (milder, harsher))
    if high - low < TONE_GAP:
        return ""
    return tell(
        "platforms.harsher",
        harsher=harsher.platform.title(),
        milder=milder.platform.title(),
        posts_against=tell.percent(high),
        posts_against_elsewhere=tell.percent(low),
    )
