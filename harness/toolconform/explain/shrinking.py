"""Finds the few parts of a request that its failure needs, in a number of requests that grows with their logarithm."""

from collections.abc import Callable, Collection, Sequence

from toolconform.explain.layout import Body
from toolconform.explain.parts import Part, without

_FEWEST_IN_A_CROWD = 4


class Crowd(Exception):
    """The failure needs many parts at once, so their amount is the cause and no single one."""

    def __init__(self, size: int) -> None:
        self.size = size


class Shrinker:
    """Holds the smallest body that has been seen to fail, so that running out of requests loses no progress."""

    def __init__(self, body: Body, fails: Callable[[Body], bool]) -> None:
        self.smallest = body
        self._fails = fails

    def remove_needless(self, parts: Sequence[Part], suspects: Collection[Part] = ()) -> list[Part]:
        """Take out every part that the failure does not need, and return the others. `suspects` are tried first.

        A binary search finds the shortest run of parts, from the first, with which the request still fails. Its last
        part is needed. The search then repeats on the parts before that one, until the needed parts fail by themselves.
        Raises Crowd if two searches in a row took out next to nothing, and neither half of the rest can go.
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
        is_crowd = False
        while candidates and not fails_with(needed):
            if is_crowd:
                later_half = candidates[len(candidates) // 2 :]
                kept = [holder for part in later_half for holder in part.lineage()]
                if not fails_with(needed + kept):
                    raise Crowd(len(needed) + len(candidates))
                candidates = [part for part in candidates if part in kept]
            too_few, enough = 0, len(candidates)
            while enough - too_few > 1:
                middle = (too_few + enough) // 2
                if fails_with(needed + candidates[:middle]):
                    enough = middle
                else:
                    too_few = middle
            is_crowd = bool(needed) and enough >= max(_FEWEST_IN_A_CROWD, len(candidates) - 1)
            needed += candidates[enough - 1].lineage()
            candidates = [part for part in candidates[:enough] if part not in needed]
        holders = {part.parent for part in needed}
        return [part for part in parts if part in needed and part not in holders]
