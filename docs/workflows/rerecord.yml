# Copy to .github/workflows/. docs/ci.md says what to set up first.
name: Re-record and publish

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions: {}

concurrency:
  group: rerecord

jobs:
  record:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write
    outputs:
      status: ${{ steps.run.outputs.status }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -r requirements-dev.txt
      - name: Ask every target again
        id: run
        env:
          # One line for each key that your targets need.
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
        run: |
          status=0
          pytest --targets targets.yaml --rerecord || status=$?
          echo "status=$status" >> "$GITHUB_OUTPUT"
          # 1 means that cases failed, which is worth publishing. Anything higher is a broken run.
          test "$status" -le 1
      - name: Keep the recordings on a branch, for review
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add cassettes reports
          git commit --allow-empty --message "Re-record every target"
          git push origin "HEAD:refs/heads/recordings/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: reports

  publish:
    needs: record
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  gate:
    needs: record
    if: needs.record.outputs.status != '0'
    runs-on: ubuntu-latest
    steps:
      - run: |
          echo "::error::Some cases regressed or could not be judged. See the summary of the record job."
          exit 1
