"""Navigation. Start with `mirofish app`, or `streamlit run app.py`."""

# Loaded before any page runs: when two tabs import it at once, one sees it half loaded.
import pandas  # noqa: F401
import streamlit as st
from streamlit import runtime

from pages.widgets.context import current_project, keep_address, show_sidebar
from pages.widgets.downloads import keep_downloads
from pages.widgets.guard import guards
from pages.widgets.paste import paste_panel
from pages.widgets.text import apply_style, shown_errors

MENU = {
    "": [("projects", "Projects", "folder_open")],
    "Steps": [
        ("ontology", "1 · Ontology", "upload_file"),
        ("graph", "2 · Graph", "hub"),
        ("world", "3 · World", "groups"),
        ("simulation", "4 · Simulation", "monitoring"),
        ("report", "5 · Report", "description"),
        ("interview", "6 · Interview", "forum"),
    ],
    "More": [
        ("compare", "Compare", "balance"),
        ("rooms", "Rooms", "meeting_room"),
        ("backtest", "Track record", "fact_check"),
        ("settings", "Settings", "settings"),
    ],
}


def main() -> None:
    st.set_page_config(page_title="MiroFish", page_icon="🐟", layout="wide")
    apply_style()
    keep_downloads(runtime.get_instance().media_file_mgr)
    menu = {
        section: [
            st.Page(f"pages/{name}.py", title=title, icon=f":material/{icon}:")
            for name, title, icon in entries
        ]
        for section, entries in MENU.items()
    }
    page = st.navigation(menu, expanded=True)
    with shown_errors():
        keep_address()
        show_sidebar()
        if project := current_project():
            paste_panel(project)
        page.run()


# Without st.App, a cold deep link would run a file in pages/ on its own.
app = st.App(main, middleware=guards())
