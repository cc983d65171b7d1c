# Each target sets up what it needs in .venv. Pass options in ARGS: make run ARGS="--port 9000"
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
# The tests run in a process for each core, where NumPy's own threads would only spin.
# Files keep their order, so that a folder's browser and servers start once in each process.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder

.PHONY: run run-local chat test lint eval docs train test-postgres test-mediawiki test-install

run: .venv/.base
	$(BIN)/trip-designer serve $(ARGS)

run-local: .venv/.local
	TRIP_DESIGNER_MODEL=$(or $(MODEL),local) $(BIN)/trip-designer serve $(ARGS)

chat: .venv/.base
	$(BIN)/trip-designer chat $(ARGS)

eval: .venv/.base
	$(BIN)/trip-designer eval $(ARGS)

test: .venv/.dev
	$(PYTEST) $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.dev
	$(BIN)/python docs/write_reference.py

train: .venv/.train
	$(BIN)/python -m training $(ARGS)

test-postgres: .venv/.dev
	.ci/with-postgres env $(PYTEST) tests/store tests/api $(ARGS)

test-mediawiki: .venv/.dev
	tests/mediawiki/run.sh

test-install: .venv/.dev
	.ci/check-install

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "Trip Designer needs Python 3.11 or newer on the PATH."; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing packages; the first time takes a few minutes."
	$(INSTALL) .
	@touch $@

.venv/.dev .venv/.local .venv/.train: .venv/.%: .venv/.base
	@echo "Installing the $* extra."
	$(INSTALL) '.[$*]'
	@touch $@
