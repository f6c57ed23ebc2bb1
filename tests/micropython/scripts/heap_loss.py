import gc
import json
import random
import sys

from mashing import play_a_game, switch_on, type_in
from ram_flash import RamFlash

from eggkit.rules import GAME_NAMES

request = json.load(sys.stdin)
RamFlash().mount()
kit = switch_on(unloads_code=True)
type_in(kit, "23456789")
leak = []


def play(first_seed, games):
    """Takes numbers: a list or range would stay on its caller's stack, and be counted as lost."""
    for seed in range(first_seed, first_seed + games):
        random.seed(seed)
        kit.change_setting("game", GAME_NAMES[seed % len(GAME_NAMES)])
        play_a_game(kit)
        if request["leaky"]:
            leak.append(str(seed) * 9)


def overwrite_the_stack(depth=50):
    """The collector keeps whatever a stale word on the C stack points to."""
    if depth:
        overwrite_the_stack(depth - 1)


def free_after_the_same_games():
    # The last record and the last app are still held, so each reading needs the same history.
    play(0, len(GAME_NAMES))
    overwrite_the_stack()
    gc.collect()
    return gc.mem_free()


def free_for_certain():
    """A stale word in a generator can hold a dead object a while. A leak is in every reading."""
    return max(free_after_the_same_games() for _ in range(3))


def loss():
    # In a function, because a new global name would itself take heap.
    # A module's names stay once it has been loaded, and few games get as far as this one.
    __import__("eggkit.games.goose_egg.choosing")
    before = free_for_certain()
    play(100, request["games"])
    return before - free_for_certain()


print(loss())
