PYTHON ?= python3
BIN := .venv/bin

.PHONY: deck test lint benchmark generated pictures

deck: .venv/.deck
	$(BIN)/deckproof build

# Tests start the command many times, and Python may have been told to keep no bytecode.
test: .venv/.dev
	$(BIN)/python -m compileall -q tool
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/.deck
	$(BIN)/python benchmarks/run.py

generated: .venv/.deck
	$(BIN)/python docs/generate.py

pictures: .venv/.dev
	$(BIN)/python docs/pictures/make_web.py
	$(BIN)/python docs/pictures/make_design.py
	$(BIN)/python docs/pictures/make_pages.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.deck: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	touch $@
