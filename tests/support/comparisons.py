"""Options for the sample world, and comparisons made from given figures."""

from datetime import UTC, datetime

from mirofish_core.analysis.comparison import ComparisonSetting, Figures, OptionRepeats
from mirofish_core.analysis.measures import Judging
from mirofish_core.analysis.options import Option
from mirofish_core.analysis.ranking import ranked
from mirofish_core.analysis.saved import ComparisonFolder
from mirofish_core.workspace.files import write_model
from mirofish_core.workspace.project import new_id
from tests.support.worlds import statement

SUPPORT = {
    "Say nothing": [38.0, 44.5, 41.2, 35.9, 47.0, 40.3],
    "Apologise": [40.1, 46.2, 43.6, 37.8, 49.3, 42.0],
    "Rebut": [37.2, 43.9, 40.1, 35.2, 46.1, 39.8],
}


def figures(support):
    return Figures(
        overall={
            "support": support,
            "opposition": 80 - support,
            "voice": support + 5,
            "volume": support / 10,
            "reach": 90,
        },
        segments={
            "Commuters": {"support": support / 2, "opposition": 90 - support},
            "Residents": {"support": 100 - support, "opposition": support / 2},
        },
    )


def comparison_of(support, speech="fresh", details=None, setting=None, **judging):
    """`support` maps each option's name to its final support in each repeat.

    `details` holds further fields of options, by name, and `setting` those of the comparison.
    """
    options = [
        OptionRepeats(
            **{"name": name, "repeats": list(map(figures, values))} | (details or {}).get(name, {})
        )
        for name, values in support.items()
    ]
    shared = ComparisonSetting(
        id=new_id("comparison"),
        created=datetime(2027, 1, 1, tzinfo=UTC),
        proposition="the congestion charge",
        repeats=len(options[0].repeats),
        speech=speech,
        **{"judge_error_included": True} | (setting or {}),
    )
    return ranked(shared, options, Judging(**judging))


def sample_comparison(project, support=None, **settings):
    """Saves its result in `project`. By default “Apologise” wins."""
    comparison = comparison_of(support or SUPPORT, **settings)
    write_model(ComparisonFolder.of(project, comparison.id).result_path, comparison)
    return comparison


NOTHING = Option(name="Say nothing")
CONCEDE = Option(name="Concede", events=[statement(hour=1, persuasiveness=0.9)])
SCOLD = Option(name="Scold", events=[statement(hour=1, persuasiveness=-0.7, text="Stop whining.")])
