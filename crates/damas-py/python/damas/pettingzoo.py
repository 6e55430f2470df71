"""One game as a PettingZoo environment, with the actions of `damas.env`."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._damas import Board
from .env import Batch, Step

__all__ = ["Environment"]


class Environment(AECEnv):  # type: ignore[misc]
    """An agent acts again and again while its capture goes on."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "damas_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        start: Board | None = None,
        *,
        random_plies: int = 0,
        max_plies: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = ["white", "black"]
        self._batch = Batch(
            start or Board(), 1, random_plies=random_plies, max_plies=max_plies, restart=False
        )
        planes, rows, columns = self._batch.observation_shape
        actions = self._batch.num_actions
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (rows, columns, planes), np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._adopt(self._batch.reset(seed), self.agents[0])

    def step(self, action: int | None) -> None:
        actor = self.agent_selection
        if self.terminations[actor] or self.truncations[actor]:
            self._was_dead_step(action)
            return
        self._adopt(self._batch.step(np.array([action])), actor)
        self._cumulative_rewards[actor] = 0.0
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        planes, mask = self._step.observations[0], self._step.masks[0]
        if agent != self.possible_agents[self._step.players[0]]:
            # The other side's view: the board half round, and the armies exchanged.
            planes, mask = planes[[2, 3, 0, 1, 4, 5], ::-1, ::-1], np.zeros_like(mask)
        return {
            "observation": planes.transpose(1, 2, 0).astype(np.int8),
            "action_mask": mask.astype(np.int8),
        }

    def board(self) -> Board:
        """A copy of the game."""
        return self._batch.board(0)

    def render(self) -> str | None:
        return self.board().fen() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _adopt(self, step: Step, actor: str) -> None:
        self._step = step
        self.agent_selection: str = self.possible_agents[step.players[0]]
        reward = float(step.rewards[0])
        self.rewards = {agent: reward if agent == actor else -reward for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, bool(step.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, bool(step.truncated[0]))
