"""How it unfolded, and the turning points."""

from dataclasses import replace

from mirofish_core.analysis.metrics import TurningPoint, posts_in, side_favoured, turning_points
from mirofish_core.charts.curves import activity_figure, opinion_figure
from mirofish_core.report import passages
from mirofish_core.report.evidence import Draft
from mirofish_core.report.metrics.telling import Teller
from mirofish_core.report.study import Study, is_opening
from mirofish_core.simulation.control import injections
from mirofish_core.simulation.schema import Post
from mirofish_core.world.schema import OUTSIDER, PLATFORMS

DAY = 24 * 60
SMALLEST_TURN = 0.5  # Points.
SMALLEST_EFFECT = 0.05  # Of one post, on the scale of `analysis.why`.
STILL_READ = 180  # Minutes for which a post may be what moves people.
MOST_LEAD_CHANGES = 2
MOST_STATEMENTS = 4
WIDE_REACH = 0.5


def timeline(tell: Teller) -> Draft:
    study, language = tell.study, tell.wording.language
    points = turning_points(study.curves)
    statements = _statements(study)
    marks = [(post.minute / 60, post.author) for post in statements]
    activity = [
        _attention(tell, points),
        tell.chart("activity", activity_figure(study.rounds, language=language)),
    ]
    if not study.groups:
        return [*_told_statements(tell, statements), *activity]
    return [
        _opening(tell),
        tell.chart("opinion", opinion_figure(study.rounds, marks=marks, language=language)),
        *_turns(tell, points, statements),
        *_told_statements(tell, statements),
        *activity,
    ]


def _opening(tell: Teller) -> str:
    study, start = tell.study, tell.study.start
    wide = next((end for end in study.rounds if end.reach >= WIDE_REACH), study.rounds[-1])
    return tell.paragraph(
        tell(
            "timeline.start",
            support_at_start=tell.percent(start.support),
            opposition_at_start=tell.percent(start.oppose),
            undecided_at_start=tell.percent(start.neutral),
        ),
        tell(
            "timeline.reach" if wide is study.rounds[-1] else "timeline.reach_early",
            hour=tell.hour(wide.minute),
            reach_by_then=tell.percent(100 * wide.reach),
            reach_at_end=tell.percent(100 * study.rounds[-1].reach),
        ),
    )


def _turns(tell: Teller, points: list[TurningPoint], statements: list[Post]) -> Draft:
    shifts = sharp_shifts(points)
    leads = [p for p in points if p.kind == "lead"][-MOST_LEAD_CHANGES:]
    lines = [
        _shift(tell, point, statements)
        if point.kind == "shift"
        else tell.bullet(
            tell(f"timeline.lead_{side_favoured(point.value)}", hour=tell.hour(point.minute))
        )
        for point in sorted([*shifts, *leads], key=lambda point: point.minute)
    ]
    return [tell("timeline.turns"), *lines] if lines else [tell("timeline.no_turns")]


def sharp_shifts(points: list[TurningPoint]) -> list[TurningPoint]:
    """Those worth telling. Shifts that follow on from each other, the same way, are one."""
    joined: list[TurningPoint] = []
    for shift in (p for p in points if p.kind == "shift" and abs(p.value) >= SMALLEST_TURN):
        if joined and joined[-1].minute == shift.since and joined[-1].value * shift.value > 0:
            last = joined.pop()
            shift = replace(shift, since=last.since, value=last.value + shift.value)
        joined.append(shift)
    return joined


def _shift(tell: Teller, point: TurningPoint, statements: list[Post]) -> str:
    moved = tell(
        f"timeline.shift_{side_favoured(point.value)}",
        from_hour=tell.hour(point.since),
        to_hour=tell.hour(point.minute),
        shift=tell.number(abs(point.value), 1),
    )
    if (post := _pushed_most(tell.study, point)) is None:
        return tell.bullet(moved)
    passage = passages.from_post(tell.study, post)
    if tell.has_quoted(passage):
        again = tell(
            "timeline.opening_cause" if is_opening(post) else "timeline.same_cause",
            post=tell.post_by(post),
            link=tell.ledger.cite(passage),
        )
        return tell.bullet(moved, again)
    scripted = any(statement.content == post.content for statement in statements)
    key = "timeline.scripted_cause" if scripted else "timeline.cause"
    return tell.bullet(moved, tell(key, post=tell.post_by(post), words=passage))


def _pushed_most(study: Study, point: TurningPoint) -> Post | None:
    """Of the recent posts, the one that had moved people furthest that way by then."""
    recent = [
        post
        for platform in PLATFORMS
        for post in study.record.posts(platform, order="moved", until=point.minute, limit=100)
        if post.minute >= point.since - STILL_READ and post.moved * point.value > 0 and post.content
    ]
    return max(recent, key=lambda post: abs(post.moved), default=None)


def _statements(study: Study) -> list[Post]:
    """The events that came after the opening, scheduled or injected, as they were published."""
    scheduled = [event for event in study.world.events if event.hour or event.trigger]
    found = []
    for event in [*scheduled, *(each.event for each in injections(study.run))]:
        author = study.world.member(event.agent).id if event.agent else OUTSIDER
        own = (post for p in PLATFORMS for post in study.record.posts(p, author=author, limit=1000))
        copies = [post for post in own if post.content == event.text]
        found += sorted(copies, key=lambda post: -abs(post.moved))[:1]
    return sorted(found, key=lambda post: post.minute)[:MOST_STATEMENTS]


def _told_statements(tell: Teller, statements: list[Post]) -> Draft:
    lines = []
    for post in statements:
        passage = passages.from_post(tell.study, post)
        if any(passage.text == each.text for each in tell.ledger.passages if each.simulated):
            continue
        felt = 100 * abs(post.moved) > SMALLEST_EFFECT * tell.study.world.crowd.size
        effect = side_favoured(post.moved) if felt else "unfelt"
        line = tell(
            f"timeline.statement_{effect}" if tell.study.groups else "timeline.statement",
            post=tell.post_by(post),
            hour=tell.number(post.minute // 60),
        )
        lines += [line, tell.quotation(passage)]
    return lines


def _attention(tell: Teller, points: list[TurningPoint]) -> str:
    rounds = tell.study.rounds
    peak = next((point for point in points if point.kind == "peak"), None)
    if peak is None:
        return tell("overview.silent")
    total, last = sum(map(posts_in, rounds)), rounds[-1].minute
    volume = tell(
        "timeline.volume",
        posts=tell.number(total),
        posts_at_peak=tell.number(peak.value),
        busiest_hour=tell.hour(peak.minute),
        local_time=tell.time_of_day(peak.minute),
    )
    if last < 2 * DAY:
        return volume
    first_day = sum(posts_in(end) for end in rounds if end.minute <= DAY)
    last_day = sum(posts_in(end) for end in rounds if end.minute > last - DAY)
    trend = "faded" if last_day < 0.6 * first_day else "grew" if last_day > first_day else "held"
    days = tell(
        f"timeline.{trend}",
        first_day=tell.percent(100 * first_day / total),
        last_day=tell.percent(100 * last_day / total),
    )
    return tell.paragraph(volume, days)
