import io

import numpy as np
import pytest
from matplotlib import font_manager
from matplotlib.colors import to_rgb
from matplotlib.image import imread

from mirofish_core.analysis.metrics import headline
from mirofish_core.charts.comparison import effects_figure
from mirofish_core.charts.curves import activity_figure, opinion_figure
from mirofish_core.charts.palette import ACT_COLOURS, CATEGORY_COLOURS, SIDE_COLOURS
from mirofish_core.report.exports import pictures
from mirofish_core.report.schema import Chart
from mirofish_core.simulation.record import RunRecord
from tests.support.comparisons import SUPPORT, comparison_of


def drawn(figure, language="en"):
    return pictures.draw(Chart(title="", figure=figure.to_dict()), language)


def rows_in(picture, colour):
    pixels = imread(io.BytesIO(picture))[..., :3]
    return np.nonzero(np.abs(pixels - to_rgb(colour)).max(axis=2) < 0.02)[0]


def test_the_pages_figures_are_drawn_from_their_own_data(run):
    with RunRecord(run) as record:
        rounds = headline(record.curves())
    picture, legible = drawn(opinion_figure(rounds, marks=[(3, r"$\frac{ <b>")]))
    oppose, support = (np.median(rows_in(picture, SIDE_COLOURS[s])) for s in ("oppose", "support"))
    assert legible and (oppose < support) == (rounds[6].opinion.oppose > rounds[6].opinion.support)
    assert len(rows_in(drawn(activity_figure(rounds))[0], ACT_COLOURS[0])) > 100
    effects = effects_figure(comparison_of(SUPPORT))
    assert len(rows_in(drawn(effects)[0], CATEGORY_COLOURS[0])) > 100


def test_chinese_labels_are_legible_or_the_missing_font_is_noticed(monkeypatch):
    figure = effects_figure(comparison_of(SUPPORT), language="zh")
    if not set(pictures.CHINESE_FONTS) & set(font_manager.get_font_names()):
        pytest.skip("no Chinese font is installed")
    assert drawn(figure, "zh")[1]
    monkeypatch.setattr(pictures, "CHINESE_FONTS", ())
    assert not drawn(figure, "zh")[1]
