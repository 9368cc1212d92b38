# make run    set up, then serve the site (options: make run ARGS="--port 9000")
# make test   set up, then run the checks and tests (options: ARGS="tests/engine -x")
# make quick  only the tests that start no other program, and the client's
# make test-long  only the tests marked `long`, which the others leave out
# make check  only the linters and type checkers
# make types  generate the client's wire types from the server's schemas
# make lock   pin the Python packages again after a change to pyproject.toml (ARGS=--upgrade)

PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
PIP := .venv/bin/python -m pip install --quiet --disable-pip-version-check
NPM := cd static && npm run --silent
CLIENT := static/dist/index.html
CLIENT_SOURCES := $(shell find static/* -name node_modules -prune -o -name dist -prune -o -print)

.PHONY: run test quick test-long check check-python check-client types lock client-packages

run: $(CLIENT)
	.venv/bin/cuttle serve $(ARGS)

test: check $(CLIENT)
	$(NPM) test
	.venv/bin/python -m scripts.install_programs
	@# The tests start many servers, which must not each compile the sources again.
	@.venv/bin/python -m compileall -q src migrations tests
	.venv/bin/pytest --numprocesses 2 --dist worksteal $(ARGS)

quick: .venv/dev-installed types
	.venv/bin/pytest -m quick --numprocesses 2 --dist worksteal $(ARGS)
	$(NPM) test

test-long: .venv/dev-installed $(CLIENT)
	.venv/bin/python -m scripts.install_programs
	.venv/bin/pytest -m long $(ARGS)

check: .venv/dev-installed types
	@$(MAKE) --no-print-directory --jobs 2 check-client check-python

check-python:
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports --no-logo

check-client:
	$(NPM) lint
	$(NPM) check

types: client-packages
	$(NPM) types

LOCK := .venv/bin/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--custom-compile-command "make lock" $(ARGS)

lock: .venv/pyvenv.cfg
	$(PIP) uv
	$(LOCK) --extra dev --output-file requirements-dev.txt
	$(LOCK) --constraint requirements-dev.txt --no-annotate --output-file requirements.txt

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
		"Cuttle Club needs Python 3.11 or later. Name one: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -f $@; exit 1; }

.venv/installed: .venv/pyvenv.cfg requirements.txt pyproject.toml
	$(PIP) --requirement requirements.txt --editable .
	@touch $@

.venv/dev-installed: .venv/installed requirements-dev.txt
	$(PIP) --requirement requirements-dev.txt
	@touch $@

client-packages: .venv/installed
	@.venv/bin/python -m scripts.client

$(CLIENT): $(CLIENT_SOURCES) | client-packages
	$(NPM) build -- --logLevel warn
