"""Start with `streamlit run app.py`, or `mirofish app`."""

import streamlit as st

from pages.widgets.navigation import show_app

# Without st.App, a cold deep link would run a file in pages/ on its own, skipping the sign-in.
app = st.App(show_app)
