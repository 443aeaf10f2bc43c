"""The list of screens, and what surrounds each of them."""

from pathlib import Path

import streamlit as st

from pages.widgets.context import keep_address, show_sidebar
from pages.widgets.text import shown_errors

PAGES = Path(__file__).resolve().parent.parent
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
        ("settings", "Settings", "settings"),
    ],
}


def show_app() -> None:
    st.set_page_config(page_title="MiroFish", page_icon="🐟", layout="wide")
    st.html(PAGES / "widgets" / "style.css")
    menu = {
        section: [
            st.Page(PAGES / f"{name}.py", title=title, icon=f":material/{icon}:", url_path=name)
            for name, title, icon in entries
        ]
        for section, entries in MENU.items()
    }
    page = st.navigation(menu, expanded=True)
    with shown_errors():
        keep_address()
        show_sidebar()
        page.run()
