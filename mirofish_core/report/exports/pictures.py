"""Plotly figures as PNG pictures, drawn by matplotlib so that no browser is needed.

It knows the part of plotly that the report's charts use: lines, dots with error bars, stacked
or horizontal bars, and shapes and notes over them.
"""

import html
import io
import re
import warnings
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from matplotlib.ticker import FuncFormatter, MultipleLocator
from matplotlib.transforms import Transform, blended_transform_factory

from mirofish_core.report.schema import Chart
from mirofish_core.report.wording import Wording

Spec = dict[str, Any]

WIDTH_INCHES, PIXELS_PER_INCH, DPI = 7.2, 125, 170
LEGEND_ROW_INCHES = 0.2
DASHES = {"solid": "-", "dash": "--", "dot": ":"}
CHINESE_FONTS = (
    "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Source Han Sans SC",
    "WenQuanYi Zen Hei", "WenQuanYi Micro Hei", "SimHei", "Arial Unicode MS", "Noto Sans CJK JP",
)  # fmt: skip
STYLE: Any = {
    "font.size": 8.5,
    "text.parse_math": False,
    "text.color": "#1C2327",
    "axes.edgecolor": "#C8CCCE",
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#E6E8E9",
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "legend.frameon": False,
}


def draw(chart: Chart, language: str) -> tuple[bytes, bool]:
    """The picture, and whether the computer had a font for every letter in it."""
    layout = chart.figure["layout"]
    installed = font_manager.get_font_names()
    fonts = ["DejaVu Sans", *[name for name in CHINESE_FONTS if name in installed][:1]]
    with (
        matplotlib.rc_context(STYLE | {"font.family": fonts}),
        warnings.catch_warnings(record=True) as caught,
    ):
        warnings.simplefilter("always")
        names = [_text(trace.get("name", "")) for trace in chart.figure["data"]]
        columns = 3 if max((len(name.encode()) for name in names), default=0) > 18 else 5
        legend = LEGEND_ROW_INCHES * (len(names) // columns) * bool(layout.get("showlegend"))
        size = WIDTH_INCHES, layout["height"] / PIXELS_PER_INCH + legend
        figure = Figure(size, dpi=DPI, layout="constrained")
        axes = figure.add_subplot()
        _traces(axes, chart.figure["data"])
        _overlays(axes, layout)
        for name in "xy":
            _axis(axes, name, layout.get(f"{name}axis", {}), Wording(language))
        if layout.get("showlegend"):
            handles, _ = axes.get_legend_handles_labels()
            figure.legend(handles, names, loc="outside upper left", ncols=columns)
        output = io.BytesIO()
        figure.savefig(output, format="png", metadata={"Software": None})
    return output.getvalue(), not any("Glyph" in str(warning.message) for warning in caught)


def _traces(axes: Axes, traces: list[Spec]) -> None:
    stacked: Any = 0
    for trace in traces:
        x, y = np.array(trace["x"], float), np.array(trace["y"], float)
        if trace.get("orientation") == "h":
            axes.barh(y, x, height=0.7, color=_colours(trace["marker"]))
        elif trace["type"] == "bar":
            width = 0.9 * (x[1] - x[0] if len(x) > 1 else 1)
            # One outline for the whole series: thousands of separate bars draw slowly.
            edges = np.column_stack([x - width / 2, x + width / 2]).ravel()
            top, bottom = np.repeat(stacked + y, 2), np.repeat(stacked + 0 * y, 2)
            inside = {"color": _colour(trace["marker"]["color"]), "linewidth": 0, "label": "bars"}
            axes.fill_between(edges, bottom, top, **inside)
            stacked = stacked + y
        elif trace["mode"] == "markers":
            _dots(axes, x, y, trace)
        else:
            line = trace["line"]
            dashes = DASHES[line.get("dash", "solid")]
            axes.plot(x, y, dashes, color=_colour(line["color"]), linewidth=1.8, label="line")


def _dots(axes: Axes, x: Any, y: Any, trace: Spec) -> None:
    colours = _colours(trace["marker"])
    if error := trace.get("error_x"):
        reach = [error.get("arrayminus", error["array"]), error["array"]]
        axes.errorbar(x, y, xerr=np.abs(reach), fmt="none", color=colours[0], linewidth=2)
    if len(x):
        hollow = trace["marker"].get("symbol", "").endswith("-open")
        axes.scatter(x, y, edgecolors=colours, facecolors="none" if hollow else colours, zorder=3)


def _colours(marker: Spec) -> list[Any]:
    given = marker["color"]
    return list(map(_colour, [given] if isinstance(given, str) else given))


def _overlays(axes: Axes, layout: Spec) -> None:
    for shape in layout.get("shapes", []):
        x0, x1, y0, y1 = (shape[key] for key in ("x0", "x1", "y0", "y1"))
        place: Spec = {"transform": _frame(axes, shape), "zorder": 0.5}
        if shape["type"] == "line":
            place |= {"edgecolor": _colour(shape["line"]["color"]), "linestyle": "--"}
            axes.add_artist(Polygon([(x0, y0), (x1, y1)], closed=False, linewidth=0.7, **place))
        else:
            corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
            *colour, opacity = to_rgba(_colour(shape["fillcolor"]))
            fill = (*colour, opacity * shape.get("opacity", 1))
            axes.add_artist(Polygon(corners, facecolor=fill, **place))
    for note in layout.get("annotations", []):
        axes.text(
            note["x"],
            note["y"],
            f" {_text(note['text'])} ",
            transform=_frame(axes, note),
            ha=note.get("xanchor", "center"),
            va=note.get("yanchor", "top" if note.get("yref") == "paper" else "center"),
            color="#5F676B",
            size=7.5,
        )


def _axis(axes: Axes, name: str, spec: Spec, wording: Wording) -> None:
    axis = axes.xaxis if name == "x" else axes.yaxis
    axis.set_label_text(_text(spec.get("title", {}).get("text", "")))
    axis.grid(spec.get("showgrid", True))
    axis.set_major_formatter(FuncFormatter(lambda value, _: _tick(value, wording)))
    if spec.get("zeroline"):
        (axes.axvline if name == "x" else axes.axhline)(0, color="#8A8A8A", linewidth=1)
    if "tickvals" in spec:
        axis.set_ticks(spec["tickvals"], list(map(_text, spec["ticktext"])))
    elif "dtick" in spec:
        axis.set_major_locator(MultipleLocator(spec["dtick"]))
    if "range" in spec:
        axes.set(**{f"{name}lim": spec["range"]})
    elif spec.get("rangemode") == "tozero" and axis.get_data_interval()[0] >= 0:
        axes.set(**{f"{name}lim": (0, None)})


def _tick(value: float, wording: Wording) -> str:
    return wording.number(value, len(f"{value:.3f}".rstrip("0").partition(".")[2]))


def _frame(axes: Axes, spec: Spec) -> Transform:
    x, y = (axes.transAxes if spec.get(r) == "paper" else axes.transData for r in ("xref", "yref"))
    return blended_transform_factory(x, y)


def _text(label: str) -> str:
    return html.unescape(label.replace("<br>", "\n"))


def _colour(colour: str) -> Any:
    if not colour.startswith("rgba"):
        return colour
    red, green, blue, opacity = map(float, re.findall(r"[\d.]+", colour))
    return red / 255, green / 255, blue / 255, opacity
