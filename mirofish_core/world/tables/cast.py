"""The cast as a table."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import pandas as pd

from mirofish_core.world.casting import HABITS, new_member
from mirofish_core.world.changes import amended, free_id, with_cast
from mirofish_core.world.schema import CastMember, World, hours_between
from mirofish_core.world.tables.numbers import bounded, number
from mirofish_core.world.tables.sheet import Row, Sheet, read_sheet, split_list

COLUMNS = {
    "name": "Name,Full name,Actor,Agent,Stakeholder,Member,Nombre,姓名,名称",
    "stance": "Stance,Side,Position,Opinion,Postura,立场",
    "role": "Role,Rol,角色",
    "type": "Type,Tipo,类型",
    "is_person": "Person,Is person",
    "aliases": "Aliases,Alias,Also known as,别名",
    "bio": "Bio,Biography,Description,About,Descripción,简介",
    "goals": "Goals,Goal,Objetivos,目标",
    "voice": "Voice,Tone,Style,Voz",
    "activity": "Activity,Actividad",
    "active_hours": "Active hours,Hours,Horario",
    "quickest": "Quickest reply",
    "slowest": "Slowest reply",
    "influence": "Influence,Influencia,影响力",
    "follows": "Follows,Sigue a",
    "silenced": "Silenced,Silent",
}
STANCES = {
    word: stance
    for stance, words in {
        1.0: "strongly support,strongly supports,strongly for",
        0.7: "support,supports,supportive,supporter,for,in favour,in favor,pro,a favor,支持",
        0.0: "neutral,undecided,neither,none,unknown,indeciso,中立",
        -0.7: "oppose,opposes,opposed,opposing,opponent,against,anti,en contra,反对",
        -1.0: "strongly oppose,strongly opposes,strongly against",
    }.items()
    for word in words.split(",")
}
TRUTH = dict.fromkeys(("yes", "y", "true", "1", "x", "sí", "si", "verdadero", "是"), True)
TRUTH |= dict.fromkeys(("no", "n", "false", "0", "falso", "否"), False)


def cast_table(world: World) -> pd.DataFrame:
    names = {member.id: member.name for member in world.cast}
    return pd.DataFrame(
        {
            "Name": member.name,
            "Stance": None if member.stance_origin == "unreadable" else member.stance,
            "Read from": member.stance_source.text if member.stance_source else "",
            "Role": member.role,
            "Type": member.type,
            "Person": "yes" if member.is_person else "no",
            "Aliases": "; ".join(member.aliases),
            "Bio": member.bio,
            "Goals": member.goals,
            "Voice": member.voice,
            "Activity (turns an hour)": member.activity,
            "Active hours": hours_text(member.active_hours),
            "Quickest reply (minutes)": member.reply_delay[0],
            "Slowest reply (minutes)": member.reply_delay[1],
            "Influence": member.influence,
            "Follows": "; ".join(names[other] for other in member.follows),
            "Silenced": "yes" if member.silenced else "no",
        }
        for member in world.cast
    )


def import_cast(world: World, name: str, content: bytes, *, replace: bool = False) -> World:
    """Rows update the members they name, and add the others. An empty cell changes nothing.

    With `replace`, members that the file does not name are removed.
    """
    sheet = read_sheet(name, content, COLUMNS)
    cast = {member.id: member for member in world.cast}
    names = {row.cells.get("name", "").casefold() for row in sheet.rows}
    known = _by_name(world.cast, names)
    rows: dict[int, Row] = {}
    for row in sheet.rows:
        before = known.get(row.cells.get("name", "").casefold())
        if "name" not in row.cells or (before and before.id in rows):
            raise sheet.complaint(row, "name", "needs to name somebody whom no other row names")
        before = before or new_member(free_id(list(cast.values())), row.cells["name"])
        cast[before.id] = known[before.name.casefold()] = _updated(before, sheet, row)
        rows[before.id] = row
    everyone = _by_name(list(cast.values()), set())
    for member, row in rows.items():
        if followed := split_list(row.cells.get("follows", "")):
            if strangers := [each for each in followed if each.casefold() not in everyone]:
                raise sheet.complaint(
                    row, "follows", f"names {strangers[0]}, who is not in the cast"
                )
            ids = {everyone[each.casefold()].id for each in followed} - {member}
            cast[member] = amended(cast[member], follows=sorted(ids))
    return with_cast(world, [m for m in cast.values() if m.id in rows or not replace])


def hours_text(hours: Sequence[int]) -> str:
    """As “8 to 12; 18 to 23”. A spreadsheet would take “8-12” for a date."""
    stretches = groupby(enumerate(sorted(set(hours))), lambda pair: pair[1] - pair[0])
    runs = [[hour for _, hour in stretch] for _, stretch in stretches]
    return "; ".join(f"{run[0]} to {run[-1]}" for run in runs) or "never"


def hours_in(text: str) -> list[int] | None:
    """None if the text is not a list of hours."""
    hours: set[int] = set()
    for part in re.split("[;,]", text.casefold().replace(":00", "")):
        found = re.fullmatch(r"\s*(\d\d?)(?:\s*(?:[-–]|to|a)\s*(\d\d?))?\s*", part)
        if found and max(int(found[1]), int(found[2] or 0)) < 24:
            hours.update(hours_between(int(found[1]), int(found[2] or found[1])))
        elif part.strip() != "never":
            return None
    return sorted(hours)


def _by_name(cast: Sequence[CastMember], listed: set[str]) -> dict[str, CastMember]:
    """Members by name, and by any alias that is theirs alone unless their name is `listed`."""
    aliases = [
        (a.casefold(), m) for m in cast if m.name.casefold() not in listed for a in m.aliases
    ]
    sole = {a: m for a, m in aliases if all(other is m for same, other in aliases if same == a)}
    return sole | {member.name.casefold(): member for member in cast}


def _updated(member: CastMember, sheet: Sheet, row: Row) -> CastMember:
    cells = row.cells
    fields: dict[str, Any] = {f: cells[f] for f in ("type", "bio", "goals", "voice") if f in cells}
    if (role := cells.get("role", member.role).casefold()) not in HABITS:
        raise sheet.complaint(row, "role", f"must be one of {', '.join(HABITS)}")
    if role != member.role:
        fields |= {"role": role, **HABITS[role]}
    if "aliases" in cells:
        fields["aliases"] = split_list(cells["aliases"])
    for field in ("is_person", "silenced"):
        if field in cells:
            if (truth := TRUTH.get(cells[field].casefold())) is None:
                raise sheet.complaint(row, field, "must be yes or no")
            fields[field] = truth
    if "stance" in cells:
        fields["stance"] = _stance(sheet, row)
        if member.stance_origin == "unreadable":
            fields["stance_origin"] = "edited"
    member = amended(member, **fields)
    return amended(member, **_habits(member, sheet, row))


def _stance(sheet: Sheet, row: Row) -> float:
    cell = row.cells["stance"].casefold()
    if cell in STANCES:
        return STANCES[cell]
    if not re.search(r"\d", cell):
        raise sheet.complaint(row, "stance", "must be support, neutral, oppose, or from -1 to 1")
    return (
        number(sheet, row, "stance") / 100 if "%" in cell else bounded(sheet, row, "stance", -1, 1)
    )


def _habits(member: CastMember, sheet: Sheet, row: Row) -> dict[str, Any]:
    limits = {"activity": (0, 12), "influence": (0.01, 20)}
    fields: dict[str, Any] = {
        f: bounded(sheet, row, f, *limits[f]) for f in limits if f in row.cells
    }
    if "active_hours" in row.cells:
        if (hours := hours_in(row.cells["active_hours"])) is None:
            raise sheet.complaint(row, "active_hours", "must be like “8 to 12; 18 to 23”")
        fields["active_hours"] = hours
    delays = [
        round(bounded(sheet, row, field, 0, 10_000)) if field in row.cells else usual
        for field, usual in zip(("quickest", "slowest"), member.reply_delay, strict=True)
    ]
    return fields | {"reply_delay": sorted(delays)}
