"""Which mentions of people are the same person.

Full names are settled first. A short form ("Mayor Ruiz", "Elena") then joins the person it fits.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from mirofish_core.documents.words import CJK, unaccented
from mirofish_core.reading.identity.namesakes import Parts, namesakes
from mirofish_core.reading.lexicon import Lexicon
from mirofish_core.reading.passages import Actor, Gender, Mention, Passage
from mirofish_core.reading.schema import Entity

CLEAR_SHARE = 0.8
BESIDE = 16  # Two names within this many characters of each other are two people.
_INITIALS = re.compile("[A-Z]{2,3}")
_HAN = re.compile(f"[{CJK}]+")


@dataclass(frozen=True)
class Form:
    """A way of writing a person. `parts` go from given name to family name, in any language."""

    honorific: str
    parts: tuple[str, ...]
    generation: str = ""


@dataclass(frozen=True)
class Usage:
    """Where a form stands among those used, the names beside it, and others who share it."""

    place: int
    beside: set[str]
    namesakes: set[Parts]


@dataclass(eq=False)
class Person:
    actor: Actor
    forms: list[Form] = field(default_factory=list)
    first_seen: int = -1

    @property
    def parts(self) -> tuple[str, ...]:
        return max((form.parts for form in self.forms), key=len)

    @property
    def surnames(self) -> set[str]:
        return {part for form in self.forms for part in form.parts[1:]} or set(self.parts)

    @property
    def honorifics(self) -> set[str]:
        return {form.honorific for form in self.forms} - {""}


def parsed(name: str, words: Lexicon) -> Form:
    found = words.pattern("honorific").search(name)
    bare = name.replace(found[0], "", 1) if found else name
    honorific = found[0].strip(" .").lower() if found else ""
    if _HAN.fullmatch(bare):
        family = words.pattern("family_name").match(bare)
        split = (bare[family.end() :], family[0]) if family else (bare,)
        return Form(honorific, tuple(filter(None, split)))
    bare = " ".join(bare) if _INITIALS.fullmatch(bare) else bare
    parts = re.findall(r"[^\s.,·•\"“”()]+", unaccented(bare).casefold().replace("’", "'"))
    generation = parts.pop() if len(parts) > 1 and words.has("generations", parts[-1]) else ""
    parts = [part for part in parts if not words.has("particles", part)] or parts or [name]
    return Form(honorific, (_formal(parts[0], words), *parts[1:]), generation)


def resolve_people(passages: Sequence[Passage], known: Iterable[Entity]) -> None:
    """Set `actor` on each mention of a person."""
    words = passages[0].lexicon
    uses = [(p, m) for p in passages for m in p.mentions if m.label == "person"]
    forms = {text: parsed(text, words) for text in dict.fromkeys(m.text for _, m in uses)}
    register = Register(words, known)
    order = {text: place for place, text in enumerate(forms)}
    together: dict[str, set[str]] = defaultdict(set)
    for passage, mention in uses:
        near = (
            m
            for m in passage.mentions
            if max(m.start - mention.end, mention.start - m.end) < BESIDE
        )
        together[mention.text] |= {m.text for m in near}
    written = [forms[mention.text].parts for _, mention in uses]
    fits: dict[str, list[Person]] = {}
    for text in sorted(forms, key=lambda t: (-len(forms[t].parts), not forms[t].honorific)):
        usage = Usage(order[text], together[text] - {text}, namesakes(forms[text].parts, written))
        fits[text] = register.candidates(text, usage, forms)
    _assign(uses, forms, fits)


class Register:
    def __init__(self, words: Lexicon, known: Iterable[Entity]) -> None:
        self._words = words
        self._people: list[Person] = []
        self._by_name: dict[str, list[Person]] = defaultdict(list)
        for entity in known:
            person = Person(Actor("person", words.language, known=entity))
            for name in (entity.name, *entity.aliases):
                self._note(person, parsed(name, words))
                self._by_name[name].append(person)
            self._people.append(person)

    def candidates(self, text: str, usage: Usage, forms: dict[str, Form]) -> list[Person]:
        """Everyone whom `text` could mean. Someone new, if nobody."""
        form, place = forms[text], usage.place
        if len(form.parts) > 1:
            found = self._by_name.get(text) or self._with_full_name(form)
        elif form.honorific:
            others = [forms[name] for name in usage.beside if name in forms]
            found = self._by_name.get(text) or self._addressed(form, place, forms, others)
        else:
            found = [p for p in self._people if any(form.parts[0] in f.parts for f in p.forms)]
            found = [p for p in found if p.actor.known or p.parts not in usage.namesakes]
        if not found:
            found = [Person(Actor("person", self._words.language), first_seen=place)]
            self._people += found
        if len(found) == 1:
            self._note(found[0], form)
            found[0].first_seen = min(found[0].first_seen, place)
        return found

    def _with_full_name(self, form: Form) -> list[Person]:
        fitting = [person for person in self._people if self._agrees(person, form)]
        found = [p for p in fitting if any(_same_name(form, other) for other in p.forms)]
        return found or [
            person
            for person in fitting
            if person.parts == form.parts[-1:] and not self._is_married(person.honorifics)
        ]

    def _addressed(
        self, form: Form, place: int, forms: dict[str, Form], beside: list[Form]
    ) -> list[Person]:
        """Whom "Mr Bennet", "Mrs Bennet" or "Sir William" means."""
        [part] = form.parts
        by_first_name = self._words.has("before_first_names", form.honorific)
        found = [
            person
            for person in self._people
            if (part in person.surnames or (by_first_name and part == person.parts[0]))
            and self._agrees(person, form)
            and not any(len(other.parts) > 1 and other in person.forms for other in beside)
        ]
        if addressed_so := [person for person in found if form.honorific in person.honorifics]:
            return addressed_so
        relatives = {f.honorific for f in forms.values() if f.parts[-1] == part}
        genders = {self._gender(Form(honorific, ("",))) for honorific in relatives}
        in_family = {"male", "female"} <= genders
        if self._is_married([form.honorific]):
            return [
                p
                for p in found
                if p.first_seen < place and len(p.parts) > 1 and not in_family and len(found) == 1
            ]
        if self._gender(form) and in_family:
            female = self._gender(form) == "female"
            sexed = [p for p in found if p.actor.gender or (female and p.parts[0].endswith("a"))]
            return [p for p in sexed if not self._is_married(p.honorifics)]
        return found

    def _is_married(self, honorifics: Iterable[str]) -> bool:
        return any(self._words.has("married", honorific) for honorific in honorifics)

    def _agrees(self, person: Person, form: Form) -> bool:
        return {person.actor.gender, self._gender(form)} != {"male", "female"}

    def _gender(self, form: Form) -> Gender:
        genders: tuple[Gender, ...] = ("male", "female")
        named = len(form.parts) > 1 or not form.honorific
        by_title = (each for each in genders if self._words.has(each, form.honorific))
        by_name = (g for g in genders if named and self._words.has(f"{g}_names", form.parts[0]))
        return next(by_title, "") or next(by_name, "")

    def _note(self, person: Person, form: Form) -> None:
        person.forms.append(form)
        if len(form.parts) > 1 or form.honorific or len(person.forms) == 1:
            person.actor.gender = person.actor.gender or self._gender(form)


def _formal(given: str, words: Lexicon) -> str:
    pairs = (entry.split() for entry in words.words("nicknames"))
    return next((formal for formal, *short in pairs if given in short), given)


def _same_name(first: Form, second: Form) -> bool:
    """One may leave out middle names or a second surname, or shorten names to initials."""
    short, long = sorted((first.parts, second.parts), key=len)
    if first.generation != second.generation or len(short) < 2:
        return False
    if len(short) > 2 and len(long) > len(short) and short[-1] == long[-1]:
        return short == long[-len(short) :]
    remaining = iter(long)
    in_order = all(any(_same_part(part, other) for other in remaining) for part in short)
    return in_order and (_same_part(short[0], long[0]) or short == long[-len(short) :])


def _same_part(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    return short == long or (len(short) == 1 and short.isascii() and short == long[0])


def _assign(
    uses: list[tuple[Passage, Mention]], forms: dict[str, Form], fits: dict[str, list[Person]]
) -> None:
    """A form that fits several people means the one just named, or else the most named."""
    fame = Counter(fits[m.text][0] for _, m in uses if len(fits[m.text]) == 1)
    last_named: dict[Person, tuple[str, int]] = {}
    meant: dict[str, Counter[Person]] = defaultdict(Counter)
    for passage, mention in uses:
        here = (passage.span.document, passage.paragraph)
        part, options = forms[mention.text].parts[0], fits[mention.text]
        if not forms[mention.text].honorific:
            options = [p for p in options if not _is_addressed_by(p, part)] or options
        person = max(options, key=lambda p: (last_named.get(p) == here, fame[p], -p.first_seen))
        if len(fits[mention.text]) == 1:
            last_named[person] = here
        elif forms[mention.text].honorific:  # "Miss Bennet" can be any of the sisters.
            mention.actor = person.actor if last_named.get(person) == here else None
            mention.is_stranger = mention.actor is None
            continue
        mention.actor = person.actor
        meant[mention.text][person] += 1
    for text, people in meant.items():
        [(person, count)] = people.most_common(1)
        if count >= CLEAR_SHARE * people.total():
            person.actor.names[text] += count


def _is_addressed_by(person: Person, part: str) -> bool:
    """Where a woman is "Miss Darcy", plain "Darcy" is someone else."""
    titled = any(form.honorific and form.parts == (part,) for form in person.forms)
    return titled and part in person.surnames and person.actor.gender == "female"
