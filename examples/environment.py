"""2048 as a vectorised reinforcement-learning environment, through ctypes alone.

    python3 environment.py [STEPS]

steps 4,096 games at once with a random policy and prints the speed. The loader must be able to
find libg2048; if it is in an unusual place, set LD_LIBRARY_PATH.
"""

import ctypes
import random
import sys
import time
import weakref
from collections.abc import Callable, Iterable
from ctypes import POINTER, Array, c_char_p, c_int, c_size_t, c_uint, c_uint8, c_uint64, c_void_p
from typing import Any

UP, DOWN, LEFT, RIGHT = range(4)


class Error(ctypes.Structure):
    _fields_ = [("status", c_int), ("message", ctypes.c_char * 316)]


lib = ctypes.CDLL("libg2048.so.1")
lib.g2048_batch_new.argtypes = [c_uint, c_uint, c_size_t, c_uint64, c_void_p, POINTER(Error)]
lib.g2048_batch_step.argtypes = [c_void_p, c_char_p, POINTER(Error)]
lib.g2048_batch_free.argtypes = [c_void_p]
lib.g2048_batch_free.restype = None


def _call(function: Callable[..., int], *arguments: object) -> None:
    error = Error()
    if function(*arguments, ctypes.byref(error)) != 0:
        raise ValueError(error.message.decode())


class Environment:
    """`count` games. Each step updates these arrays in place; numpy.asarray() views them:

    cells    rows * cols exponents for each game, 0 for an empty cell
    legal    bit 1 << direction for each move that changes the board; 0 when the game is over
    rewards  the points of the last step
    scores   the points of the game so far
    seeds    `2048 --seed N` deals the same game
    """

    def __init__(self, count: int, seed: int = 1, rows: int = 4, cols: int = 4) -> None:
        self.count = count
        self._batch = c_void_p()
        _call(lib.g2048_batch_new, rows, cols, count, seed, ctypes.byref(self._batch))
        weakref.finalize(self._batch, lib.g2048_batch_free, self._batch.value)
        self.cells = self._view(lib.g2048_batch_cells, c_uint8 * (count * rows * cols))
        self.legal = self._view(lib.g2048_batch_legal_moves, c_uint8 * count)
        self.rewards = self._view(lib.g2048_batch_rewards, c_uint64 * count)
        self.scores = self._view(lib.g2048_batch_scores, c_uint64 * count)
        self.seeds = self._view(lib.g2048_batch_seeds, c_uint64 * count)

    def step(self, directions: Iterable[int]) -> None:
        """Moves in every game, given a byte for each. A game that was over starts anew instead."""
        moves = bytes(directions)
        if len(moves) != self.count:
            raise ValueError(f"expected {self.count} directions of one byte, got {len(moves)}")
        _call(lib.g2048_batch_step, self._batch, moves)

    def _view(self, function: Any, array_type: Any) -> "Array[Any]":
        function.argtypes = [c_void_p]
        function.restype = c_void_p
        array = array_type.from_address(function(self._batch))
        array.owner = self._batch  # the memory must last as long as any view of it
        return array


def _pick(byte: int) -> int:
    """The direction for a byte that holds the legal moves and, above them, a number below 12."""
    moves = [move for move in range(4) if byte >> move & 1] or [UP]
    return moves[(byte >> 4) % len(moves)]


_PICKS = bytes(map(_pick, range(256)))
_NOISE = bytes(byte % 12 << 4 for byte in range(256))


def random_policy(legal: bytes) -> bytes:
    """A legal move for each game, with no Python loop over the games."""
    noise = random.randbytes(len(legal)).translate(_NOISE)
    mixed = int.from_bytes(noise, "little") | int.from_bytes(legal, "little")
    return mixed.to_bytes(len(legal), "little").translate(_PICKS)


def main(steps: int = 2000) -> None:
    games = Environment(4096)
    start = time.perf_counter()
    for _ in range(steps):
        games.step(random_policy(bytes(games.legal)))
    speed = steps * games.count / (time.perf_counter() - start)
    finished = sum((seed - 1) // games.count for seed in games.seeds)
    print(f"{finished:,} games finished, {speed:,.0f} steps a second")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
