import io

import openpyxl
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mirofish_core.documents.escaping import as_markdown, printable
from mirofish_core.documents.sheets import to_csv, to_xlsx, unguarded

MARKUP = [
    "![a](b)",
    "<img src=x>",
    "# ",
    "1. ",
    "- ",
    "---",
    "**a**",
    "_",
    "a",
    "`",
    "&amp;",
    "\n",
    "\\",
]
FORMULAS = pd.DataFrame({"=name": ["=1+1", "@SUM(A1)", "'-2", "plain\x07"], "n": [-1, 2, 3, 4]})


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(MARKUP) | st.text(max_size=5), min_size=1).map("".join))
def test_escaped_text_renders_as_itself(text):
    tokens = MarkdownIt().parse(as_markdown(text))
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    parts = [child for token in tokens for child in token.children or []]
    assert {part.type for part in parts} <= {"text"}
    assert "".join(part.content for part in parts) == " ".join(printable(text).split())


def test_a_csv_holds_no_formula_and_reads_back():
    table = pd.read_csv(io.BytesIO(to_csv(FORMULAS)))
    assert not any(cell[0] in "=@-" for cell in [*table.columns, *table.iloc[:, 0]])
    assert list(map(unguarded, table.iloc[:, 0])) == list(FORMULAS["=name"])
    assert list(table["n"]) == [-1, 2, 3, 4]


def test_a_workbook_holds_no_formula():
    sheet = openpyxl.load_workbook(io.BytesIO(to_xlsx({"a/b": FORMULAS}))).active
    assert [cell.value for cell in sheet["A"]] == ["=name", "=1+1", "@SUM(A1)", "'-2", "plain"]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
