PYTHON ?= python3
BIN := .venv/bin
LAB := scripts/lab/lab

.PHONY: matrix test lint live record constraints

# Replays the committed recordings against the baseline, and prints the matrix. Other packages' plugins stay out, since
# a replay is quicker where none of them has a hook for each test.
matrix: .venv/installed
	$(BIN)/pytest --replay -q --disable-plugin-autoload -p toolconform

# xdist would deal the files with the fewest tests last, and the slowest of all has two.
test: .venv/installed-dev
	$(BIN)/pytest -q -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# Starts real Ollama with a small model, and asks it. The published results stay as they are.
live: .venv/installed
	$(LAB) ollama
	$(BIN)/pytest --provider ollama --model granite4:350m-q8 --base-url http://127.0.0.1:22000 \
		--param max_tokens=512 --reports build/live $(or $(ARGS),-m smoke)

# Records whatever the published targets, stand-ins and gateways lack, and runs the real clients. This takes hours.
record: .venv/installed-dev
	$(LAB) ollama granite
	$(LAB) ollama smollm3
	$(LAB) llamacpp
	key=$$($(LAB) litellm) && eval "$$key" && $(BIN)/pytest --targets targets.yaml --record --update-baseline -q $(ARGS)
	$(LAB) stop
	scripts/lab/standins --update-baseline -q
	scripts/lab/gateways --update-baseline -q
	scripts/lab/clients confirm
	find cassettes -name '*.yaml' -exec gzip -nf {} +

constraints: .venv/installed-dev
	$(BIN)/pip freeze --exclude-editable > constraints.txt

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@
