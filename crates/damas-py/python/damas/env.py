"""Thousands of games stepped in one call, for learning research. It needs NumPy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._damas import Board, _Games

__all__ = ["Batch", "Step"]


class Step(NamedTuple):
    """One row a game. A game that has just ended shows its successor, unless none restarts."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    players: NDArray[np.uint8]
    """Who acts next: 0 for White, 1 for Black."""
    rewards: NDArray[np.float32]
    """For whoever has just acted: 1, -1, or 0 unless somebody has won."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch:
    """So many games that begin at `start`, after `random_plies` random moves.

    With `copy=False` every call returns the same arrays, written over.
    """

    def __init__(
        self,
        start: Board,
        size: int,
        *,
        random_plies: int = 0,
        max_plies: int = 1000,
        restart: bool = True,
        copy: bool = True,
    ) -> None:
        self._games = _Games(start, random_plies, max_plies, restart)
        planes, rows, columns, self.num_actions = self._games.shape()
        self.observation_shape = (planes, rows, columns)
        self.size = size
        self._copies = copy
        self.reset()

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game again. The seed fixes the random openings, and `sample`."""
        self._step = Step(
            observations=np.zeros((self.size, *self.observation_shape), np.uint8),
            masks=np.zeros((self.size, self.num_actions), np.bool_),
            players=np.zeros(self.size, np.uint8),
            rewards=np.zeros(self.size, np.float32),
            terminated=np.zeros(self.size, np.bool_),
            truncated=np.zeros(self.size, np.bool_),
        )
        self._games.reset(seed, self._step)
        return self._result()

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game. If any is illegal, none is played."""
        self._games.step(np.asarray(actions).astype(np.int64, casting="same_kind"), self._step)
        return self._result()

    def sample(self) -> NDArray[np.int64]:
        """The next action of a random legal route, in each game."""
        return self._games.sample()

    def board(self, game: int) -> Board:
        """A copy of one game, without the hops of a capture that is under way."""
        return self._games.board(game)

    def describe(self, game: int, action: int) -> str:
        """What an action would mean in one game now: "32-28", "huff:14", "demand" or "stop"."""
        return self._games.describe(game, action)

    def _result(self) -> Step:
        return Step._make(array.copy() for array in self._step) if self._copies else self._step
