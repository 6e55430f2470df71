"""Random playouts beside the peers, and batched steps: the best of several turns, by CPU time.

It needs an optimised wheel, and `pip install py-draughts dame-rs`.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import dame
import draughts

import damas
from damas.env import Batch

TURNS = 7
SECONDS = 0.4
# The peers' draw rules differ, so every game is cut short before those matter.
PLIES = 80
GAMES = 1024


def play_out(new_board: Callable[[], Any]) -> int:
    board = new_board()
    for plies in range(PLIES):
        moves = board.legal_moves
        if not moves:
            return plies
        board.push(moves[int(random.random() * len(moves))])
    return PLIES


def step(batch: Batch) -> int:
    batch.step(batch.sample())
    return batch.size


def rate(work: Callable[[], int]) -> float:
    began, done = time.process_time(), 0
    while time.process_time() - began < SECONDS:
        done += work()
    return done / (time.process_time() - began)


def main() -> None:
    works = {
        "damas": partial(play_out, partial(damas.Board, "international")),
        "py-draughts": partial(play_out, draughts.StandardBoard),
        "dame-rs": partial(play_out, dame.Board),
    }
    for variant in ("english", "international"):
        for copy in (False, True):
            batch = Batch(damas.Board(variant), GAMES, copy=copy)
            works[f"batch of {variant}, copy={copy}"] = partial(step, batch)
    best = dict.fromkeys(works, 0.0)
    for _ in range(TURNS):
        for name, work in works.items():
            best[name] = max(best[name], rate(work))
    for name, speed in best.items():
        is_peer = name in ("py-draughts", "dame-rs")
        ratio = f"; damas is {best['damas'] / speed:.2f} times that" if is_peer else ""
        print(f"{name}: {speed:,.0f} a second{ratio}")


if __name__ == "__main__":
    main()
