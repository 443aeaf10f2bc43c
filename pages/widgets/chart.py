"""Showing a plotly figure."""

import plotly.graph_objects as go
import streamlit as st


def show_chart(chart: go.Figure, key: str | None = None) -> None:
    """Without plotly's toolbar, which covers the legend and links to another site."""
    st.plotly_chart(chart, key=key, config={"displayModeBar": False})
