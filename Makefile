# Needs only Python 3.11 to 3.13 and make. Everything is installed under .tools and .venv.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin

.PHONY: install demo docs test pytest lint lint-python lint-sql bench lock generated ledger

install: .venv/installed

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/pip install --quiet uv

.venv/installed: pyproject.toml requirements.lock | $(UV)
	$(UV) venv --quiet --allow-existing --python .tools/bin/python .venv
	$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode -r requirements.lock -e '.[all]'
	$(BIN)/python -m compileall -q cli
	touch $@

demo: install
	$(BIN)/groundbook demo

# Builds the manual into site/, and fails on a broken link. `.venv/bin/mkdocs serve` shows it.
docs: install
	$(BIN)/mkdocs build

lint: lint-python lint-sql

lint-python: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-sql: install
	$(BIN)/sqlfluff lint models tests/dbt

test: lint docs pytest

# It starts a Postgres of its own, and runs `dbt build` on that, dbt's unit tests included.
# Tests often wait for a server or a browser, so three processes keep two CPUs busy.
pytest: install
	$(BIN)/pytest --numprocesses 3 --dist worksteal

bench: install
	$(BIN)/python -m tests.benchmarks
	$(BIN)/python -m tests.benchmarks.search
	$(BIN)/python -m tests.benchmarks.review
	$(BIN)/python -m tests.benchmarks.judge_speed
	$(BIN)/python -m tests.benchmarks.desk
	$(BIN)/python -m tests.benchmarks.peers

# Rewrites migrations/schema.sql and the reference pages in docs/.
generated: install
	$(BIN)/python -m tests.generated

# Rewrites the committed ledger of the newest format version, unless that is released.
ledger: install
	$(BIN)/python -m tests.ledgers

lock: | $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --extra all --group dev \
		--no-header --no-annotate pyproject.toml -o requirements.lock
