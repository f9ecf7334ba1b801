# Each target sets up what it needs in .venv. Choose the interpreter with PYTHON=python3.13.
PYTHON ?= python3
BIN := .venv/bin
RUNTIME := .venv/.runtime
DEV := .venv/.dev

.PHONY: run test install-test demo check bench kill-test image-test screenshots wordlists locales lock

run: $(RUNTIME)
	@exec $(BIN)/wordle run

# The tests start many processes, each of which would otherwise compile the source again.
test: $(DEV)
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal $(ARGS)

install-test: $(DEV)
	$(BIN)/pytest -n 2 -m install tests/process/test_install.py

demo: $(DEV)
	@exec $(BIN)/wordle demo $(ARGS)

check: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(DEV)
	$(BIN)/python -m benchmarks $(ARGS)

kill-test: $(DEV)
	WORDLE_KILLS=1000 WORDLE_TEST_POSTGRES=1 $(BIN)/pytest -n 4 -rP -m '' tests/process/test_kills.py

image-test: $(DEV)
	$(BIN)/pytest -m image tests/process/test_image.py

screenshots: $(DEV)
	$(BIN)/python -m tests.screenshots $(ARGS)

wordlists: $(RUNTIME)
	$(BIN)/pip install --quiet -r wordlists/recipe/requirements.txt
	$(BIN)/python -m wordlists.recipe $(ARGS)

locales: $(DEV)
	$(BIN)/python -m locales $(ARGS)

COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
lock: $(DEV)
	$(COMPILE) $(ARGS) pyproject.toml --extra postgres -o requirements.txt
	$(COMPILE) $(ARGS) pyproject.toml --all-extras -c requirements.txt -o requirements-dev.txt

$(RUNTIME): pyproject.toml requirements.txt
	@$(PYTHON) -c 'import cli' # Which refuses a Python that is too old.
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	$(BIN)/pip install --quiet --no-deps -e .
	touch $@

$(DEV): $(RUNTIME) requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
