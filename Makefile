PYTHON ?= python3
BIN := .venv/bin

.PHONY: site test lint serve
site: .venv/.has-program
	$(BIN)/confdigest build

serve: .venv/.has-program
	$(BIN)/confdigest serve

test: .venv/.has-test
	$(BIN)/pytest $(PYTEST_OPTIONS)

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.12 ci --colors=off

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.has-program: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@ .venv/.has-program
