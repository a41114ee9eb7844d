# PYTHON picks the interpreter, and ARGS goes to the command: make run ARGS="--port 9000"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --quiet --constraint constraints.txt --editable

FRAMEWORKS ?= $(HOME)/.cache/faultbook
VERSIONS ?= 2.7.0 2.10.0
MINDSPORE := $(VERSIONS:%=$(FRAMEWORKS)/mindspore-%)
ARTICLES ?= articles

.PHONY: run test lint verify

run: .venv/.run
	$(BIN)/faultbook serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

verify: .venv/.run $(MINDSPORE:=/.installed)
	$(BIN)/faultbook verify $(ARTICLES) $(MINDSPORE:%=--python %/bin/python) $(ARGS)

$(FRAMEWORKS)/mindspore-%/.installed:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --disable-pip-version-check --quiet mindspore==$* 'numpy<2'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Faultbook needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ .venv/.run
