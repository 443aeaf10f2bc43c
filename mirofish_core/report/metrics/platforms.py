"""Twitter beside Reddit."""

from collections.abc import Callable

from mirofish_core.analysis.why import PlatformSummary
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.telling import NOTABLE, Cell, Number, Teller
from mirofish_core.report.study import Standing

MUCH_BUSIER = 1.25
TONE_GAP = 8  # Points.


def platforms(tell: Teller) -> Draft:
    both = tell.study.why.platforms
    measures: dict[str, Callable[[PlatformSummary], Number]] = {
        "support": lambda each: tell.percent(100 * each.end.opinion.support),
        "oppose": lambda each: tell.percent(100 * each.end.opinion.oppose),
        "reach": lambda each: tell.percent(100 * each.end.reach),
        "posts": lambda each: tell.number(each.posts),
        "voice_support": lambda each: tell.percent(100 * each.end.voice.support),
        "voice_oppose": lambda each: tell.percent(100 * each.end.voice.oppose),
    }
    rows: list[list[Cell]] = [
        [tell(f"tables.platforms.rows.{key}"), *map(measure, both)]
        for key, measure in list(measures.items())[0 if tell.study.groups else 3 :]
    ]
    opinion = _opinion(tell, both) if tell.study.groups else ""
    prose = tell.paragraph(opinion, _volume(tell, both), _tone(tell, both))
    return [prose, tell.table("platforms", rows)]


def _opinion(tell: Teller, both: list[PlatformSummary]) -> str:
    (low, colder), (high, warmer) = sorted(
        (Standing.of(each.end.opinion).lead, each.platform.title()) for each in both
    )
    key = "platforms.apart" if high - low > NOTABLE else "platforms.alike"
    return tell(key, colder=colder, warmer=warmer, gap=tell.number(high - low))


def _volume(tell: Teller, both: list[PlatformSummary]) -> str:
    quieter, busier = sorted(both, key=lambda each: each.posts)
    if not quieter.posts or busier.posts < MUCH_BUSIER * quieter.posts:
        return tell("platforms.even") if quieter.posts else ""
    return tell(
        "platforms.busier",
        busier=busier.platform.title(),
        quieter=quieter.platform.title(),
        ratio=tell.number(busier.posts / quieter.posts, 1),
    )


def _tone(tell: Teller, both: list[PlatformSummary]) -> str:
    milder, harsher = sorted(both, key=lambda each: each.end.voice.oppose)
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
