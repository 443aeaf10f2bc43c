"""What moved people: every point with its origin and its count, and who carried the debate."""

from mirofish_core.analysis.metrics import side_favoured
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.standing import SimulatedGroup
from mirofish_core.report.study import Study
from mirofish_core.simulation.schema import Point
from mirofish_core.world.schema import OUTSIDER, side_of

MOST_ROWS = 8
MOST_CAUSES = 2
MOST_VOICES = 3
SMALLEST_PULL = 0.02
UNFORESEEN = ("anticipated", "raised")  # The origins of points that no document states.


def arguments(tell: Phraser) -> Draft:
    study = tell.study
    if not study.has_opinion:
        return most_engaging(tell)
    if not (shown := _tabled(study)):
        return []
    opening = tell(
        "arguments.opening",
        leading_share=tell.percent(100 * shown[0].pull),
        way=direction(tell, shown[0]),
        link=tell.ledger.cite(passages.from_point(study, shown[0])),
    )
    table = tell.table("arguments", [_row(tell, point) for point in shown])
    size = tell("arguments.size", shift=tell.number(abs(shown[0].shift), 2), scale=tell.number(100))
    return [tell.paragraph(opening, size), table, *new_points(tell), voices(tell)]


def _tabled(study: Study) -> list[Point]:
    return [point for point in study.points if point.pull >= SMALLEST_PULL][:MOST_ROWS]


def causes(study: Study) -> list[Point]:
    """The table's first rows that differ in direction, of those whose side is not in doubt."""
    first: dict[tuple[str, bool], Point] = {}
    for point in _tabled(study):
        if not study.is_doubtful(point) and point.option not in study.withdrawn:
            first.setdefault((point.option, point.shift > 0), point)
    return list(first.values())[:MOST_CAUSES]


def has_backfired(point: Point) -> bool:
    """A disclosure costs its own side by design."""
    is_sided = side_of(point.stance) != "neutral" and point.origin != "leak"
    return is_sided and point.stance * point.shift < 0


def leading_point(study: Study, way: int, group: SimulatedGroup | None = None) -> Point | None:
    """What did most to move people towards support (1) or opposition (-1), by arguing for it."""

    def shift(point: Point) -> float:
        return way * (point.by_segment.get(group.name, 0) if group else point.shift)

    sound = [
        point
        for point in study.points
        if side_of(point.stance) == side_favoured(way)
        and not study.is_doubtful(point)
        and point.option not in study.withdrawn
    ]
    best = max(sound, key=shift, default=None)
    return best if best and shift(best) > 0 and way * best.shift > 0 else None


def direction(tell: Phraser, point: Point) -> str:
    """Such as “towards support” or, in a choice, “away from Ana Ruiz”."""
    kind = "option" if tell.study.world.is_choice and point.option else "proposition"
    return tell(f"arguments.{kind}.{side_favoured(point.shift)}", option=tell.name(point.option))


def new_points(tell: Phraser) -> Draft:
    """The strongest point of each kind that no document states."""
    study, lines = tell.study, []
    for origin in UNFORESEEN:
        for point in [each for each in study.points if each.origin == origin and each.pull][:1]:
            passage = passages.from_point(study, point)
            words = tell.ledger.cite(passage) if tell.has_quoted(passage) else passage
            line = tell(
                f"arguments.{origin}",
                share=tell.percent(100 * point.pull),
                posts=tell.number(point.count),
            )
            if isinstance(words, str):
                lines.append(tell.bullet(line + words + tell("marks.stop")))
            else:
                lines.append(tell.bullet(line + tell("marks.colon"), tell.quotation(words)))
    return lines


def voices(tell: Phraser) -> str:
    named = [mover for mover in tell.study.why.people if mover.agent_id < OUTSIDER]
    names = [tell.name(mover.name) for mover in named[:MOST_VOICES]]
    return tell("arguments.voices", names=tell.names(names)) if names else ""


def most_engaging(tell: Phraser) -> Draft:
    study = tell.study
    found = [passages.from_post(study, post) for post in study.most_engaging[:MOST_VOICES]]
    return [tell("arguments.engaging"), *map(tell.quotation, found)] if found else []


def _row(tell: Phraser, point: Point) -> list[Cell]:
    group = tell.study.strongest_with(point)
    speaker = tell.study.name_of(point.speaker)
    origin = tell.wording(f"arguments.origins.{point.origin}")
    way = direction(tell, point)
    return [
        passages.from_point(tell.study, point),
        tell.wording("marks.aside", text=speaker, aside=origin) if speaker else origin,
        tell.wording("arguments.doubtful", way=way) if tell.study.is_doubtful(point) else way,
        tell.percent(100 * point.pull),
        "–" if point.argument is None else tell.number(point.count),
        group.name if group else "–",
    ]
