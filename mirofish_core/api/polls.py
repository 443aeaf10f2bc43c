"""Polls that the documents quote. `world.import_segments` takes a poll from a file."""

import pandas as pd

from mirofish_core.api.world import edit_world, segments, world
from mirofish_core.documents.sources import load_documents
from mirofish_core.workspace.errors import UserError
from mirofish_core.workspace.project import open_project
from mirofish_core.workspace.wording import counted
from mirofish_core.world.polls import quoted
from mirofish_core.world.polls.overall import from_quoted_poll


def quoted_polls(project: str) -> list[quoted.QuotedPoll]:
    """Those in the public documents that fit the question, each with its shares and sentence."""
    built = world(project)
    documents = [] if built.is_open else load_documents(open_project(project))
    return quoted.quoted_polls(documents, built.options)


def use_quoted_poll(project: str, number: int = 1, *, reverse: bool = False) -> pd.DataFrame:
    """Start from one of `quoted_polls`, counted from 1. `reverse` swaps support and opposition."""
    polls = quoted_polls(project)
    if not 1 <= number <= len(polls):
        raise UserError(
            f"The public documents quote {counted(len(polls), 'poll')} on the question."
        )
    edit_world(project, lambda old: from_quoted_poll(old, polls[number - 1], reverse=reverse))
    return segments(project)
