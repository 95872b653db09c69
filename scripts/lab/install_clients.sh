# Installs the real clients in $LAB_DIR/clients, each at most once. Source this file after install.sh.
# shellcheck shell=bash disable=SC2154
clients=$lab/clients

# install_clients: five coding agents and the Vercel AI SDK in npm/NAME, and the Python frameworks in py.
install_clients() {
  [ -x "$clients/node/bin/node" ] || micromamba create -y -q -p "$clients/node" -c conda-forge nodejs=24
  [ -d "$clients/py/lib/python3.11/site-packages/langchain_ollama" ] || make_venv clients/py openai==3.77.0 \
    anthropic==2.25.0 'pydantic-ai-slim[openai]==2.85.0' openai-agents==0.30.0 langchain==1.7.1 \
    langchain-openai==1.8.11 langchain-ollama==1.2.0
  install_npm_client codex @openai/codex@0.177.4
  install_npm_client claude @anthropic-ai/claude-code@2.1.358
  install_npm_client opencode opencode-ai@1.19.5
  install_npm_client qwen @qwen-code/qwen-code@0.24.4
  install_npm_client gemini @google/gemini-cli@0.72.0
  install_npm_client vercel ai@7.1.21 zod@4.6.7 @ai-sdk/{openai@4.0.145,openai-compatible@3.0.103,anthropic@4.0.129}
}

# install_npm_client NAME PACKAGE...
install_npm_client() {
  local folder=$clients/npm/$1
  shift
  [ -f "$folder/package-lock.json" ] && return
  PATH=$clients/node/bin:$PATH npm install --silent --no-audit --no-fund --save-exact --prefix "$folder" "$@"
}
