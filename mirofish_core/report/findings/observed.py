"""The real posts that the analyst imported. Nothing in here is simulated."""

from mirofish_core.charts.curves import opinion_figure
from mirofish_core.charts.observed import with_observed
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.outcome import shares
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.schema import CitedPassage
from mirofish_core.world.schema import Observed, ObservedPoint

MOST_POINTS = 6


def observed(tell: Phraser) -> Draft:
    if (posts := tell.study.world.observed) is None:
        return []
    sample = (
        tell("observed.sample", read=tell.number(posts.read)) if posts.read < posts.posts else ""
    )
    commonest = sorted(posts.points, key=lambda point: -point.posts)[:MOST_POINTS]
    rows: list[list[Cell]] = [
        [_example(posts, point), _side(tell, point), tell.number(point.posts)]
        for point in commonest
    ]
    opening = tell.paragraph(in_brief(tell), sample, tell("observed.caution"))
    return [opening, tell.table("observed", rows), _hours(tell, posts)]


def _hours(tell: Phraser, posts: Observed) -> str:
    study, language = tell.study, tell.wording.language
    if not (posts.periods and study.has_opinion):
        return ""
    simulated = opinion_figure(study.rounds, of="voice", language=language)
    return tell.chart("observed", with_observed(simulated, study.world, language))


def in_brief(tell: Phraser) -> str:
    world = tell.study.world
    if (posts := world.observed) is None:
        return ""
    sides = posts.choices if world.is_choice else {"support": posts.support, "oppose": posts.oppose}
    if world.is_open or not sides:
        return tell("observed.count", posts=tell.number(posts.posts), file=tell.name(posts.file))
    return tell(
        "observed.shares",
        posts=tell.number(posts.posts),
        file=tell.name(posts.file),
        shares=shares(tell, {side: 100 * share for side, share in sides.items()}),
    )


def _example(posts: Observed, point: ObservedPoint) -> CitedPassage:
    return CitedPassage(origin="observed", text=point.text, place=posts.file)


def _side(tell: Phraser, point: ObservedPoint) -> str:
    if point.side == "neutral":
        return "–"
    kind = "on_option" if point.option else "on_proposition"
    return tell.wording(f"actors.{kind}.{point.side}", option=point.option)
