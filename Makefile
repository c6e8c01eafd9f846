PYTHON ?= python3
BIN := .venv/bin
# Modules are compiled when first used, which is quicker than compiling all that is installed.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-medium test-all lint schema messages bench

run: .venv/run-ready
	$(BIN)/yaniv serve $(ARGS)

test: .venv/dev-ready
	$(BIN)/python -m tests --size small $(ARGS)

test-medium: .venv/dev-ready node_modules
	$(BIN)/python -m tests --size medium $(ARGS)

test-all: lint
	$(BIN)/python -m tests $(ARGS)

lint: export YANIV_DATA_DIR := .venv/lint-data
lint: export DATABASE_URL :=
lint: export REDOCLY_TELEMETRY := off
lint: export REDOCLY_SUPPRESS_UPDATE_NOTICE := true
lint: .venv/dev-ready node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/yaniv makemigrations --check --dry-run
	$(BIN)/yaniv spectacular --validate --fail-on-warn --file .venv/openapi.yaml
	diff -u openapi/openapi.yaml .venv/openapi.yaml
	npx openapi-typescript openapi/openapi.yaml --output openapi/schema.d.ts --check
	npx redocly lint openapi/openapi.yaml
	npm run --silent lint
	npm run --silent typecheck

schema: .venv/dev-ready node_modules
	$(BIN)/yaniv spectacular --validate --fail-on-warn --file openapi/openapi.yaml
	npx openapi-typescript openapi/openapi.yaml --output openapi/schema.d.ts

messages: .venv/dev-ready
	$(BIN)/yaniv makemessages -l ja -l he --no-location --no-obsolete -i tests -i node_modules
	$(BIN)/yaniv compilemessages -i .venv -i node_modules

bench: .venv/dev-ready
	$(BIN)/python -m tests.benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

.venv/dev-ready: pyproject.toml requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile -r requirements-dev.txt -e .
	touch $@ .venv/run-ready

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
