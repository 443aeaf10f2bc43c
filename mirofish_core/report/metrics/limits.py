"""Assumptions and limits, including who is missing."""

from mirofish_core.documents.words import keywords
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.telling import Cell, Teller
from mirofish_core.world.schema import side_of


def limits(tell: Teller) -> Draft:
    study = tell.study
    rows: list[list[Cell]] = [
        [
            group.name,
            tell.percent(group.start.support),
            tell.percent(group.start.oppose),
            tell.number(100 * group.segment.margin),
            tell(f"limits.origins.{group.segment.origin}"),
        ]
        for group in study.groups
    ]
    return [
        tell.bullet(tell("limits.repeated" if study.comparisons else "limits.one_run")),
        tell.bullet(_starting_opinion(tell)),
        tell.bullet(tell("limits.missing"), *_missing(tell)),
        tell.bullet(_arguments(tell)),
        tell.bullet(tell("limits.model" if study.record.config.model else "limits.composed")),
        tell.bullet(tell("limits.closed")),
        tell.table("assumptions", rows),
    ]


def _starting_opinion(tell: Teller) -> str:
    groups = tell.study.groups
    unpolled = [group for group in groups if group.segment.origin != "poll"]
    if not unpolled:
        return ""
    key = "limits.no_poll" if len(unpolled) == len(groups) else "limits.part_poll"
    return tell(key, groups=tell.groups(unpolled))


def _missing(tell: Teller) -> list[str]:
    study, world = tell.study, tell.study.world
    cast = {name.casefold() for member in world.cast for name in (member.name, *member.aliases)}
    crowd = {word for s in world.crowd.segments for word in keywords(s.name, world.language)}
    actors = [e for e in study.entities if e.kind != "group"]
    absent = {
        "left_out": [
            e.name for e in actors if cast.isdisjoint(map(str.casefold, (e.name, *e.aliases)))
        ],
        "no_segment": [
            entity.name
            for entity in study.entities
            if entity.kind == "group"
            and study.groups
            and crowd.isdisjoint(keywords(entity.name, world.language))
        ],
        "silenced": [member.name for member in world.cast if member.silenced],
        "no_stance": [
            m.name for m in world.cast if m.stance_origin in ("not stated", "unreadable")
        ],
    }
    sides = {side_of(member.stance) for member in world.cast}
    return [
        *(tell(f"groups.nobody_{way}") for way in ("support", "oppose") if way not in sides),
        *(
            tell(f"limits.{key}", names=tell.names(list(map(tell.name, names))))
            for key, names in absent.items()
            if names
        ),
    ]


def _arguments(tell: Teller) -> str:
    """A crowd can only repeat the points it was given, so a lopsided set tilts the run."""
    study = tell.study
    if not study.tilt or not study.groups:
        return ""
    return tell(
        "limits.lopsided",
        arguments_for=tell.number(study.material["support"]),
        arguments_against=tell.number(study.material["oppose"]),
    )
