# For a repository that pins a gateway and holds its configuration. Copy to .github/workflows/. The start step is
# LiteLLM's: put yours there. Its test configuration points every provider at http://127.0.0.1:9000, with dummy keys.
# To accept the faults that you know of, run the last command once with --update-baseline and commit the baseline.
name: Gateway translations

on:
  pull_request:

permissions:
  contents: read

jobs:
  routes:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # It lists toolconform, and pins the gateway.
      - run: pip install -r requirements-dev.txt
      - name: Start the scripted upstream and the gateway
        run: |
          toolconform upstream --port 9000 > upstream.log 2>&1 &
          litellm --config test-config.yaml --host 127.0.0.1 --port 4000 > gateway.log 2>&1 &
          curl --silent --fail --retry 60 --retry-delay 1 --retry-all-errors http://127.0.0.1:4000/health/liveliness
      - name: Check that no translation has broken since the baseline
        run: >-
          pytest --provider litellm --model gemini-route --model bedrock-route
          --base-url http://127.0.0.1:4000 --upstream http://127.0.0.1:9000 --bundled
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: gateway-translations
          path: |
            reports
            gateway.log
