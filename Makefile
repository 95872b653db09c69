PYTHON ?= python3
BIN := .venv/bin
LAB := scripts/lab/lab

.PHONY: matrix test lint live record constraints

# Replays the committed recordings against the baseline, and prints the matrix.
matrix: .venv/installed
	$(BIN)/pytest --replay -q

test: .venv/installed-dev
	$(BIN)/pytest -q -n 2 --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# Starts real Ollama with a small model, and asks it. The published results stay as they are.
live: .venv/installed
	$(LAB) ollama
	OLLAMA_HOST=127.0.0.1:$${OLLAMA_PORT:-11434} $(BIN)/pytest --provider ollama --model smollm2:1.7b-q4 \
		--param max_tokens=192 --reports build/live $(or $(ARGS),-m smoke)

# Records whatever the published targets lack. From nothing, this takes hours.
record: .venv/installed
	$(LAB) ollama
	OLLAMA_PORT=11435 $(LAB) ollama smollm2:360m-q8
	OLLAMA_PORT=11435 $(LAB) ollama smollm2:135m-q8
	$(LAB) llamacpp smollm2:1.7b-q4
	LLAMACPP_PORT=8081 $(LAB) llamacpp smollm2:135m-q8 stock
	$(BIN)/pytest --targets targets.yaml --record --update-baseline -q $(ARGS)

constraints: .venv/installed-dev
	$(BIN)/pip freeze --exclude-editable > constraints.txt

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@
