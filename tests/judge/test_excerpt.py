import random
import re

from toolconform.judge.excerpt import excerpt


def test_an_excerpt_keeps_each_quoted_event_and_counts_what_it_leaves_out():
    chance = random.Random(1)
    for _ in range(50):
        events = [f'data: {{"n":{number}}}\n' for number in range(chance.randrange(1, 3000))]
        quotes = chance.choices(events, k=3)
        text = "".join(events)
        kept = excerpt(text, [*quotes, "absent"], 4000)
        assert all(event in kept for event in (events[0], *quotes, events[-1]))
        assert len(kept) < 11_000
        restored = re.sub(r"\n\[… (\d+) characters left out …\]\n", lambda gap: "?" * int(gap[1]), kept)
        assert all(shown in (real, "?") for shown, real in zip(restored, text, strict=True))
