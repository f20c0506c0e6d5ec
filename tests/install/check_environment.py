"""The Python example's environment plays the real game."""

import gc
import random

from environment import LEFT, Environment, random_policy

random.seed(1)
games = Environment(2000)
earned = [0] * games.count
finals: dict[int, int] = {}
while len(finals) < games.count:
    games.step(random_policy(bytes(games.legal)))
    for slot in range(games.count):
        if slot not in finals:
            earned[slot] += games.rewards[slot]
            if games.legal[slot] == 0:
                finals[slot] = games.scores[slot]
assert earned == [finals[slot] for slot in range(games.count)]
assert abs(sum(earned) / games.count - 1092) < 40  # random play, within three deviations

for wrong, cause in (([LEFT], "expected 2000"), ([9] * 2000, "slot 0: 9 is not a direction")):
    try:
        games.step(wrong)
    except ValueError as error:
        assert cause in str(error), error
    else:
        raise AssertionError(cause)

# A view outlives its environment. One this large would be unmapped when freed.
cells = Environment(100_000).cells
gc.collect()
assert len(cells) - bytes(cells).count(0) == 2 * 100_000
