"""A stand-in for the named-entity model that needs no torch."""

import re

from mirofish_core.models.names import Tag


class ListedNames:
    """Tags the names that it is given, and remembers what it was asked."""

    def __init__(self, people=(), organizations=(), places=(), others=()):
        lists = {"person": people, "organization": organizations, "place": places, "other": others}
        self.labels = {name: label for label, names in lists.items() for name in names}
        self.asked = []

    def tags(self, texts, language):
        self.asked += texts
        names = "|".join(map(re.escape, sorted(self.labels, key=len, reverse=True))) or "(?!)"
        return [
            [Tag(*found.span(), self.labels[found[0]]) for found in re.finditer(names, text)]
            for text in texts
        ]
