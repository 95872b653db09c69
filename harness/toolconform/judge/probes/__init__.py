"""Probes: scenarios that test the server alone, however weak its model is. This is the table of their kinds."""

from functools import partial

from toolconform.judge.controls.refusals import rule_on_failure
from toolconform.judge.probes import arrival, histories, images, isolation, pairs, replies, sizes, turns
from toolconform.judge.probes.method import ProbeMethod, play_with_room
from toolconform.judge.rounds import play_round
from toolconform.scenario.model import ProbeKind

_of_request = partial(ProbeMethod, also_streams=True)
_of_reply = partial(ProbeMethod, on_refusal=rule_on_failure, play=play_with_room, judges_reply=True)

PROBES: dict[ProbeKind, ProbeMethod] = {
    "accepted": _of_request(arrival.rule_on_acceptance, rule_on_failure),
    "system": _of_request(arrival.arrival_of("system"), rule_on_failure),
    "tool-result": _of_request(arrival.rule_on_results, rule_on_failure),
    "messages": _of_request(arrival.rule_on_messages),
    "tools": _of_request(arrival.arrival_of("tools"), rule_on_failure),
    "each-tool": _of_request(arrival.arrival_of("description")),
    "properties": ProbeMethod(arrival.rule_on_properties),
    "schema": ProbeMethod(arrival.rule_on_schema, rule_on_failure),
    "history": _of_request(histories.rule_on_history, histories.rule_on_refused_history),
    "calls": _of_request(arrival.arrival_of("system", "text", "call")),
    "reasoning": _of_request(histories.rule_on_reasoning, histories.rule_on_refused_reasoning),
    "result-order": _of_request(histories.rule_on_result_order),
    "item-reference": ProbeMethod(histories.rule_on_item_reference, play=histories.play_item_reference),
    "images": _of_request(images.rule_on_image, images.rule_on_refusal),
    "long-prompt": sizes.LONG_PROMPT,
    "long-system": sizes.LONG_SYSTEM,
    "long-description": sizes.LONG_DESCRIPTION,
    "long-result": sizes.LONG_RESULT,
    "output-limit": _of_request(arrival.rule_on_acceptance, rule_on_failure, play_round),
    "parser": _of_reply(replies.rule_on_parser),
    "turn": _of_reply(turns.rule_on_turn, on_refusal=turns.rule_on_refusal, play=turns.play, follow_up=turns.follow_up),
    "overlap": ProbeMethod(isolation.rule_on_overlap, rule_on_failure, play_with_room),
    "call-ids": _of_reply(isolation.rule_on_call_ids),
    "token-limit": _of_reply(replies.rule_on_token_limit, play=replies.play_token_limit),
    "control": _of_reply(replies.rule_on_tool_option),
    "features": ProbeMethod(pairs.rule_on_pairs, rule_on_failure, play_with_room),
}
