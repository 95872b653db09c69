# For a server's repository. Copy to .github/workflows/. The build and start steps are llama.cpp's: put yours there.
# To accept the faults that you know of, run the last command once with --update-baseline and commit the baseline.
name: Tool calling

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  standin:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: qwen3-coder, source: Qwen/Qwen3-Coder-30B-A3B-Instruct }
          - { name: granite, source: ibm-granite/granite-4.0-350m }
    env:
      NAME: ${{ matrix.name }}
      SOURCE: ${{ matrix.source }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # It lists toolconform with the extra `standin`.
      - run: pip install -r requirements-dev.txt
      - name: Build the server
        run: |
          cmake -B build
          cmake --build build --target llama-server --parallel 4
      - name: Build the stand-in from the family's template and tokenizer
        run: toolconform standin "$SOURCE" --out "$RUNNER_TEMP/standin"
      - name: Start the server
        run: |
          build/bin/llama-server -m "$RUNNER_TEMP/standin/model.gguf" --jinja > server.log 2>&1 &
          curl --silent --fail --retry 30 --retry-delay 1 --retry-all-errors http://127.0.0.1:8080/health
      - name: Check that every call arrives as the model wrote it
        run: pytest --provider llamacpp --model "$NAME" --standin "$RUNNER_TEMP/standin" --bundled --fail-on server
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: tool-calling-${{ matrix.name }}
          path: |
            reports
            server.log
