"""The project's saved comparisons."""

from mirofish_core.analysis.comparison import Comparison
from mirofish_core.charts.comparison import effects_figure
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.telling import Cell, Teller


def options(tell: Teller) -> Draft:
    lines = [line for each in tell.study.comparisons for line in _comparison(tell, each)]
    return lines or [tell("options.none")]


def verdict(tell: Teller, comparison: Comparison) -> str:
    found, leader = comparison.verdict, comparison.options[0]
    return tell(
        f"options.verdicts.{found.kind}",
        about=found.leader,
        leader=tell.titled(found.leader),
        rival=tell.titled(found.rival),
        measure=tell(f"measures.{comparison.judging.measure}"),
        lead=tell.number(found.lead, 1),
        wins=tell.number(found.wins),
        repeats=tell.number(comparison.repeats),
        margin=tell.number(comparison.judging.margin, 1),
        lowest_level=tell.number(leader.level_low, 1),
        highest_level=tell.number(leader.level_high, 1),
    )


def _comparison(tell: Teller, comparison: Comparison) -> Draft:
    baseline, *others = comparison.options
    if not others:
        return [verdict(tell, comparison)]
    method = tell(
        "options.method",
        options=tell.names([tell.titled(option.name) for option in comparison.options]),
        repeats=tell.number(comparison.repeats),
    )
    rows: list[list[Cell]] = [
        [
            option.name,
            *(tell.number(v, 1, signed=True) for v in (option.effect, option.low, option.high)),
            tell.number(option.wins),
        ]
        for option in others
    ]
    measure = tell(f"measures.{comparison.judging.measure}")
    recorded = tell("options.recorded") if comparison.speech == "recorded" else ""
    return [
        tell.paragraph(method, verdict(tell, comparison), *_lessons(tell, comparison)),
        tell.chart("options", effects_figure(comparison, language=tell.wording.language)),
        tell.table("options", rows, measure=measure, baseline=baseline.name),
        recorded,
    ]


def _lessons(tell: Teller, comparison: Comparison) -> list[str]:
    """Where the winner gains most, and which options clearly do harm."""
    baseline, *others = comparison.options
    judging = comparison.judging
    lessons = []
    for winner in (option for option in others if option.name == comparison.winner):
        clear = [each for each in winner.segments if each.low * each.high > 0]
        for most in sorted(clear, key=lambda each: -abs(each.effect))[:1]:
            lessons.append(
                tell(
                    "options.segment",
                    about=most.name,
                    group=tell.group(most.name),
                    measure=tell(f"measures.{judging.segment_measure}"),
                    effect=tell.number(most.effect, 1, signed=True),
                )
            )
    harmful = [
        tell.titled(option.name)
        for option in others
        if option.low * option.high > 0 and judging.sign * option.effect <= -judging.margin
    ]
    if harmful:
        names = tell.names(harmful)
        lessons.append(tell("options.harmful", options=names, baseline=tell.titled(baseline.name)))
    return lessons
