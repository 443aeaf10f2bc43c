PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
OUTSIDE := local_models or browser or llama or oasis or slow

.PHONY: run test test-rest lint

run: $(READY)  ## Open the app.
	$(BIN)/mirofish app

test: $(READY)  ## The tests that need no download, browser or server.
	$(BIN)/pytest -q -n 2 -m "not ($(OUTSIDE))"

test-rest: $(READY)  ## The others. .ci/run sets up what they need.
	$(BIN)/pytest -q -n 2 --dist loadfile -m "$(OUTSIDE)" --durations 15

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(READY): requirements.txt pyproject.toml
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("MiroFish needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -r requirements.txt -e ".[dev,dask]"
	touch $@
