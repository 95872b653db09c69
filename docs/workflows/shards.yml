# Copy to .github/workflows/. Replays in four jobs, then merges their results into one matrix.
name: Replay in shards

on:
  push:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -r requirements-dev.txt
      - name: Replay this share, with the baseline and without earlier results
        run: |
          rm -rf reports/results
          env -u GITHUB_STEP_SUMMARY pytest --replay --shard ${{ matrix.shard }}/4
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: reports

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -r requirements-dev.txt
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - run: |
          rm -rf reports/results
          toolconform report shards/*
      - uses: actions/upload-artifact@v7
        with:
          name: reports
          path: reports
