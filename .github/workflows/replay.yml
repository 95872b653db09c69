name: Replay

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Replay the recordings against the baseline
        run: make matrix
      - name: Run the tests
        if: ${{ !cancelled() }}
        # The tests make reports of their own, which do not belong in this job's summary.
        run: env -u GITHUB_STEP_SUMMARY make test
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports
