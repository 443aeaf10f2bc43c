"""The World page's real posts: importing them, and what they say."""

from functools import partial

import streamlit as st

from mirofish_core.documents.clipping import clipped
from mirofish_core.pipeline.posts import ImportPosts
from mirofish_core.pipeline.sources import staged
from mirofish_core.pipeline.task import start_job
from mirofish_core.pipeline.world import BuildWorld
from mirofish_core.posts.columns import guess_columns
from mirofish_core.posts.importing import load_posts, save_posts
from mirofish_core.posts.table import POST_SUFFIXES, PostsTable, read_posts_table
from mirofish_core.posts.wording import method_text, point_heading, shares_text
from mirofish_core.workspace.wording import counted
from mirofish_core.world.schema import Observed, World
from pages.widgets.jobs import job_button, show_cost
from pages.widgets.text import plain, shown_errors
from pages.widgets.world.editor import Editor
from pages.widgets.world.marks import paragraph, point_dot

PREVIEW_ROWS = 4
UPLOAD = "posts-upload"


def show_posts(editor: Editor) -> None:
    project, seen = editor.project, editor.world.observed
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(
            f"**Observed, not simulated:** {counted(seen.posts, 'post')} from {plain(seen.file)}"
            if seen
            else "Real posts, comments or consultation responses give the crowd its points, its "
            "manner of speaking and its starting share of voice.",
            width="stretch",
        )
        editor.dialog_button("Import posts", "Import posts or comments", _import, icon="upload")
    if seen:
        _show_observed(editor.world, seen)
    if posts := load_posts(project):
        used = f"The columns of {posts.file} are {posts.columns.in_words()}."
        st.caption(plain(" ".join([used, *posts.notices])))
        forget = partial(save_posts, project, None)
        job_button("Remove the posts", project, BuildWorld(), kind="secondary", before=forget)


def _show_observed(world: World, seen: Observed) -> None:
    st.html(paragraph(f"Share of voice: {shares_text(seen)}", bold=True, note=method_text(seen)))
    for name, heard in seen.groups.items():
        if heard.read:
            note = f"{counted(heard.posts, 'post')}, of which {heard.read:,} were read"
            st.html(paragraph(f"{name}: {shares_text(heard)}", note=note))
    for point in seen.points:
        count, said = st.columns([1, 4])
        mark = point_dot(world, point.side, point.option)
        count.html(paragraph(point_heading(point), mark=mark))
        examples = " ".join(f"“{example}”" for example in point.examples if example != point.text)
        said.html(paragraph(point.text, note=examples))


def _import(editor: Editor) -> None:
    file = st.file_uploader("Posts, as CSV, XLSX or JSON lines", type=list(POST_SUFFIXES))
    if not file:
        st.caption("As a social-listening tool, a survey tool or Polis exports them.")
        return
    with shown_errors():
        if st.session_state.get(UPLOAD, ("",))[0] != file.file_id:
            top = read_posts_table(file.name, file.getvalue(), whole=False)
            st.session_state[UPLOAD] = file.file_id, top
        columns = _choose_columns(st.session_state[UPLOAD][1])
        clicked = st.button(
            "Import and read the posts", type="primary", disabled=not columns["text"]
        )
        show_cost(editor.project, BuildWorld())
        if clicked:
            [path] = staged(editor.project, [(file.name, file.getvalue())])
            start_job(editor.project, ImportPosts(file=path, columns=columns), BuildWorld())
            del st.session_state[UPLOAD]
            editor.close()
            st.rerun()


def _choose_columns(table: PostsTable) -> dict[str, str]:
    st.caption("These columns are a guess. Correct any that is wrong.")
    headings, columns = ["", *table.columns], {}
    for place, (field, guess) in zip(st.columns(4), guess_columns(table), strict=True):
        at = headings.index(guess)
        columns[field] = place.selectbox(field.title(), headings, at, lambda h: h or "None")
    preview = {
        field.title(): [clipped(cell, 120) for cell in table.columns[heading][:PREVIEW_ROWS]]
        for field, heading in columns.items()
        if heading
    }
    st.dataframe(preview, hide_index=True)
    return columns
