"""Assumptions and limits, including who is missing. Inputs are printed as they were given."""

from mirofish_core.documents.words import is_named, keywords
from mirofish_core.report.evidence import Draft
from mirofish_core.report.findings.phrasing import Cell, Phraser
from mirofish_core.report.findings.trust import given_shares, judges

MOST_POLLS = 3


def limits(tell: Phraser) -> Draft:
    study = tell.study
    judged = judges(tell) if study.has_opinion else []
    return [
        tell.bullet(_polls(tell)),
        tell.bullet(tell("limits.judged"), *judged, tell("limits.attention")) if judged else "",
        tell.bullet(_story(tell)),
        tell.bullet(_unsure(tell)),
        tell.bullet(_lopsided(tell)),
        tell.bullet(tell("limits.missing"), *_missing(tell)),
        tell.bullet(_speech(tell)),
        _assumptions(tell),
    ]


def _assumptions(tell: Phraser) -> str:
    study = tell.study
    rows: list[list[Cell]] = []
    for group in study.all_groups:
        segment = group.segment
        basis = tell.wording(f"limits.origins.{segment.origin}")
        if segment.own_origin != segment.origin:
            own = tell.wording(f"limits.origins.{segment.own_origin}")
            basis = tell.wording("limits.scaled", basis=own)
        if segment.size_assumed:
            basis = tell.wording("limits.size_assumed", basis=basis)
        given = [_as_given(tell, share) for share in given_shares(study.world, segment).values()]
        size, margin = tell.percent(group.size), tell.number(100 * segment.margin)
        rows.append([group.name, size, *given, margin, basis])
    sides = tell.wording.entry("limits.sides")
    headings = list(map(tell.capitalised, study.world.options)) if study.world.is_choice else sides
    return tell.table("assumptions", rows, headings)


def _as_given(tell: Phraser, share: float) -> Cell:
    return tell.percent(100 * share, 1 if round(1000 * share) % 10 else 0)


def _polls(tell: Phraser) -> str:
    polled = [group.segment for group in tell.study.all_groups if group.segment.origin == "poll"]
    named = list(dict.fromkeys(segment.reason for segment in polled if segment.reason))
    if not named:
        return ""
    return tell("limits.polls", polls=tell.names(list(map(tell.titled, named[:MOST_POLLS]))))


def _story(tell: Phraser) -> str:
    story = tell.study.world.story
    if not tell.study.has_crowd or tell.study.record.config.engine_version < 2:
        return ""
    return tell(f"limits.story_{story.origin}", reach=tell.percent(100 * story.reach))


def _unsure(tell: Phraser) -> str:
    world = tell.study.world
    stances = sum(member.stance_origin == "unsure" for member in world.cast)
    points = sum(argument.unsure for argument in world.arguments)
    if not stances and not points:
        return ""
    return tell("limits.unsure", stances=tell.number(stances), points=tell.number(points))


def _lopsided(tell: Phraser) -> str:
    """A crowd mostly repeats the points it was given, so a lopsided set tilts the run."""
    study = tell.study
    if not study.is_lopsided or not study.has_opinion:
        return ""
    return tell(
        "limits.lopsided",
        arguments_for=tell.number(study.material["support"]),
        arguments_against=tell.number(study.material["oppose"]),
    )


def _missing(tell: Phraser) -> list[str]:
    """Only those whom a public document names, as the graph holds the private ones too."""
    study, world = tell.study, tell.study.world
    entities = list(study.entities)
    if study.private.names:
        public = "\n".join(document.text for document in study.documents if not document.private)
        entities = [entity for entity in entities if is_named(entity.name, public)]
    cast = {name.casefold() for member in world.cast for name in (member.name, *member.aliases)}
    crowd = {word for s in world.crowd.segments for word in keywords(s.name, world.language)}
    actors = [e for e in entities if e.kind != "group"]
    absent = {
        "left_out": [
            e.name for e in actors if cast.isdisjoint(map(str.casefold, (e.name, *e.aliases)))
        ],
        "no_segment": [
            entity.name
            for entity in entities
            if entity.kind == "group"
            and study.has_opinion
            and crowd.isdisjoint(keywords(entity.name, world.language))
        ],
        "silenced": [member.name for member in world.cast if member.silenced],
    }
    return [
        tell(f"limits.{key}", names=tell.names(list(map(tell.name, names))))
        for key, names in absent.items()
        if names
    ]


def _speech(tell: Phraser) -> str:
    study = tell.study
    if study.record.config.model:
        return tell("limits.model")
    foreseen = any(argument.origin == "anticipated" for argument in study.world.arguments)
    return tell("limits.prepared" if foreseen else "limits.composed")
