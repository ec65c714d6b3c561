PYTHON ?= python3
PORT ?= 8000

BIN := .venv/bin
SERVE = $(BIN)/python -m tools.serve --port $(PORT) $(if $(BOT),--bot "$(BOT)")
export PYTHONPATH := py

.PHONY: play dev site release test unit sweeps lint browsers texts bench pictures bot-data puzzles chromium prerequisites

play: .venv/build.done node_modules/.done
	@$(SERVE)

dev: .venv/build.done node_modules/.done
	@$(SERVE) --dev

site: .venv/build.done node_modules/.done
	@$(BIN)/python -m tools.build

release: .venv/build.done node_modules/.done
	@$(BIN)/python -m tools.release

test: lint chromium
	$(BIN)/pytest -n 2 -m "not sweep" --ignore tests/other_browsers

unit: .venv/test.done
	$(BIN)/pytest -n 2 -m "not built and not sweep"

sweeps: chromium
	$(BIN)/pytest -n 2 -m "sweep or layout" --all-sizes --ignore tests/other_browsers

lint: .venv/test.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.check

browsers: chromium
	$(BIN)/pytest tests/other_browsers

bench: chromium
	@$(BIN)/python -m tools.bench $(if $(FULL),--full) $(ONLY)

texts: .venv/build.done
	$(BIN)/python -m tools.site.catalogue $(NEW)

pictures: chromium
	$(BIN)/python -m tools.pictures

bot-data: .venv/build.done
	$(BIN)/python -m tools.solve_ranks
	$(BIN)/python -m tools.learn_weights 3
	$(BIN)/python -m tools.learn_weights 4

puzzles: .venv/build.done
	$(BIN)/python -m tools.make_puzzles

chromium: .venv/test.done node_modules/.done
	@{ command -v chromium || command -v chromium-browser || command -v google-chrome; } >/dev/null \
		|| $(BIN)/playwright install chromium

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
		|| { echo "Python 3.11 or newer is needed. If it is not '$(PYTHON)', name it: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -c 'import venv, ensurepip' 2>/dev/null \
		|| { echo "Python's venv module is needed (on Debian and Ubuntu: apt install python3-venv)." >&2; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null \
		|| { echo "Node.js 20 or newer is needed: https://nodejs.org" >&2; exit 1; }
	@command -v npm >/dev/null || { echo "npm is needed; it comes with Node.js." >&2; exit 1; }

.venv/%.done: requirements/%.txt | prerequisites
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r $<
	@touch $@

node_modules/.done: package-lock.json | prerequisites
	npm ci --ignore-scripts
	@touch $@
