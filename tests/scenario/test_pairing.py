from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from toolconform.scenario.pairing import pair


def test_an_earlier_item_moves_over_where_greed_would_fail():
    assert pair(2, 2, lambda left, right: (left, right) != (1, 1)) == {0: 1, 1: 0}


def test_a_long_chain_of_moves_needs_no_recursion():
    size = 1100
    pairs = pair(size, size, lambda left, right: right == 0 if left == size - 1 else right in (left, left + 1))
    assert pairs == {left: (left + 1) % size for left in range(size)}


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 3))))
def test_agrees_with_brute_force_on_size_and_preference(edges):
    pairs = pair(5, 4, lambda left, right: (left, right) in edges)
    every = [
        sorted(left for right, left in enumerate(lefts) if (left, right) in edges)
        for lefts in permutations(range(5), 4)
    ]
    assert set(pairs.items()) <= edges
    assert len(set(pairs.values())) == len(pairs)
    assert sorted(pairs) == min(every, key=lambda lefts: (-len(lefts), lefts))
