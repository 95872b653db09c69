# For an application's repository. Copy to .github/workflows/, and commit cassettes/ and reports/baseline.json.
name: Tool calling

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # It lists toolconform, and whatever your tool_loop tests import.
      - run: pip install -r requirements-dev.txt
      - run: toolconform validate
      - name: Replay the recordings against the baseline
        run: pytest --replay
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: tool-calling-report
          path: reports
