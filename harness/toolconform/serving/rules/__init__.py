"""The requests that vendors are known to refuse, and their words for it.

A rule is kept only if a public report quotes the vendor's error, and it holds only for the models in its scope. The
words matter, since some gateways mend a request and retry when they see them.
"""

from typing import Any

from toolconform.serving.contract import Refusal
from toolconform.serving.rules import anthropic, bedrock, gemini, openai

# For each dialect, its vendor's rules and the check that applies them all.
_VENDORS = {
    "openai-chat": (openai.CHAT_RULES, openai.chat_breaches),
    "openai-responses": (openai.RESPONSES_RULES, openai.responses_breaches),
    "anthropic": (anthropic.RULES, anthropic.breaches),
    "gemini": (gemini.RULES, gemini.breaches),
    "bedrock": (bedrock.RULES, bedrock.breaches),
}
RULES = {dialect: rules for dialect, (rules, _) in _VENDORS.items()}


def refusal_of(dialect: str, model: str, body: dict[str, Any]) -> Refusal | None:
    """Return why the model's vendor would refuse this request, by the first rule that it breaks, or None."""
    rules = [rule for rule in RULES.get(dialect, ()) if rule.models.search(model)]
    if not rules:
        return None
    messages: dict[str, str] = {}
    for name, message in _VENDORS[dialect][1](body):
        messages.setdefault(name, message)
    for rule in rules:
        if message := messages.get(rule.name.partition("-")[2], ""):
            return Refusal(rule.name, rule.vendor, message, rule.source)
    return None
