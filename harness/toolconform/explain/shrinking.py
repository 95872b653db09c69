"""Finds the few parts of a request that its failure needs, in a number of requests that grows with their logarithm."""

from collections.abc import Callable, Collection, Sequence

from toolconform.explain.layout import Body
from toolconform.explain.parts import Part, without


class Shrinker:
    """Holds the smallest body that has been seen to fail, so that running out of requests loses no progress."""

    def __init__(self, body: Body, fails: Callable[[Body], bool]) -> None:
        self.smallest = body
        self._fails = fails

    def remove_needless(self, parts: Sequence[Part], suspects: Collection[Part] = ()) -> list[Part]:
        """Take out every part that the failure does not need, and return the others. `suspects` are tried first.

        A binary search finds the shortest run of parts, from the first, with which the request still fails. Its last
        part is needed. The search then repeats on the parts before that one, until the needed parts fail by themselves.
        """
        body = self.smallest

        def fails_with(kept: Collection[Part]) -> bool:
            staying = set(kept)
            candidate = without(body, [part for part in parts if part not in staying])
            if candidate != self.smallest and not self._fails(candidate):
                return False
            self.smallest = candidate
            return True

        candidates = list(parts)
        if suspects and fails_with(suspects):
            candidates = [part for part in parts if part in suspects]
        needed: list[Part] = []
        while candidates and not fails_with(needed):
            too_few, enough = 0, len(candidates)
            while enough - too_few > 1:
                middle = (too_few + enough) // 2
                if fails_with(needed + candidates[:middle]):
                    enough = middle
                else:
                    too_few = middle
            needed += candidates[enough - 1].lineage()
            candidates = [part for part in candidates[:enough] if part not in needed]
        holders = {part.parent for part in needed}
        return [part for part in parts if part in needed and part not in holders]
