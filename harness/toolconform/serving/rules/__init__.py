"""The requests that vendors are known to refuse, and their words for it.

A rule is kept only if a public report quotes the vendor's error, and it holds only for the models in its scope. The
words matter, since some gateways mend a request and retry when they see them.
"""

from typing import Any

from toolconform.serving.contract import Refusal
from toolconform.serving.rules import anthropic, bedrock, gemini, openai
from toolconform.serving.rules.rule import Rule

RULES: dict[str, list[Rule]] = {
    "openai-chat": openai.CHAT_RULES,
    "openai-responses": openai.RESPONSES_RULES,
    "anthropic": anthropic.RULES,
    "gemini": gemini.RULES,
    "bedrock": bedrock.RULES,
}


def refusal_of(dialect: str, model: str, body: dict[str, Any]) -> Refusal | None:
    """Return why the model's vendor would refuse this request, or None if no known rule forbids it."""
    for rule in RULES.get(dialect, ()):
        if rule.models.search(model) and (message := next(rule.check(body), None)):
            return Refusal(rule.name, rule.vendor, message, rule.source)
    return None
