PYTHON ?= python3
BIN := .venv/bin
OUTSIDE := local_models or browser or llama or oasis or slow

.PHONY: run test test-rest lint

run: .venv/app-ready
	$(BIN)/mirofish app

# The tests that need no download, browser or server.
test: .venv/dev-ready
	$(BIN)/pytest -q -n 2 -m "not ($(OUTSIDE))"

# The others. .ci/run sets up what they need.
test-rest: .venv/dev-ready
	$(BIN)/pytest -q -n 2 -m "$(OUTSIDE)" --durations 15 -rs

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/app-ready: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("MiroFish needs Python 3.11 or later. Name one: make run PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt -e .
	touch $@

.venv/dev-ready: requirements-dev.txt .venv/app-ready
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	touch $@
