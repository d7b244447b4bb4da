"""One hand as a PettingZoo environment, under the arena's clock. Needs ``nertz[pettingzoo]``."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import permutations
from statistics import fmean
from typing import Any, ClassVar, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from nertz.arena.contest import LONGEST_HAND_MS
from nertz.arena.entrants import EQUAL_SPEED, Entrant
from nertz.game.cards import DECK, KING
from nertz.game.deal import derive
from nertz.game.hand import Hand
from nertz.game.moves import CALL, TURN, WORK_NAMES, Move
from nertz.game.rules import SEAT_COUNTS, STANDARD, Rules, check_number
from nertz.game.view import View
from nertz.referee.computer_seat import ComputerSeat
from nertz.referee.race import Race

__all__ = ["Policy", "actions", "env", "observe"]

Observation: TypeAlias = dict[str, NDArray[np.int8]]
_INDEX = {card: index for index, card in enumerate(DECK)}


@cache
def actions(work_piles: int = STANDARD.work_piles) -> tuple[Move | None, ...]:
    """Return the move for each action's number. The first, None, is to look on."""
    piles = WORK_NAMES[:work_piles]
    return (
        None,
        TURN,
        CALL,
        *(Move(source, "F") for source in ("N", "W", *piles)),
        *(Move(source, target) for source in "NW" for target in piles),
        *(Move(*pair, count) for pair in permutations(piles, 2) for count in range(1, KING + 1)),
    )


@cache
def _numbers(work_piles: int) -> dict[Move | None, int]:
    return {move: number for number, move in enumerate(actions(work_piles))}


def _cells(cards: Sequence[int | None]) -> list[int]:
    cells = [0] * len(DECK)
    for card in cards:
        if card is not None:
            cells[_INDEX[card]] += 1
    return cells


def observe(view: View) -> Observation:
    """Return the table as numbers, with the viewer's seat first, and the legal actions."""
    cells = _cells([foundation.top for foundation in view.foundations])
    for seat in view.seats[view.seat :] + view.seats[: view.seat]:
        for cards in ([seat.nertz], [seat.waste], *seat.work):
            cells += _cells(cards)
        cells += (seat.nertz_size, seat.waste_size, seat.stock_size, seat.up)
    numbers = _numbers(view.rules.work_piles)
    mask = np.zeros(len(numbers), np.int8)
    mask[[numbers[move] for move in (None, *view.legal_moves())]] = 1
    return {"observation": np.array(cells, np.int8), "action_mask": mask}


def _move(action: Any, work_piles: int) -> Move | None:
    moves = actions(work_piles)
    number = action.item() if hasattr(action, "item") else action  # NumPy's, or PyTorch's
    return moves[check_number("action", number, range(len(moves)))]


class Policy:
    """A player for the arena that acts on the environment's observations. Give it ``act``."""

    def act(self, observation: Observation) -> int:
        raise NotImplementedError("a Policy needs a method act(observation)")

    def choose(self, view: View) -> Move | None:
        return _move(self.act(observe(view)), view.rules.work_piles)


class _AgentSeat(ComputerSeat):
    """A seat that puts off its ``commit`` until the agent has given its ``answer``."""

    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, self, EQUAL_SPEED, seed)
        self._question: tuple[Any, ...] = ()
        self._move: Move | None = None

    def commit(self, *question: Any) -> None:
        self._question = question

    def choose(self, view: View) -> Move | None:
        return self._move

    def answer(self, move: Move | None) -> None:
        self._move = move
        super().commit(*self._question)


class NertzEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    metadata: ClassVar = {"name": "nertz_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self, agents: int, rivals: Sequence[str], rules: Rules, render_mode: str | None
    ) -> None:
        super().__init__()
        if isinstance(rivals, str):
            raise ValueError(f"rivals must be a list of players, such as [{rivals!r}]")
        if render_mode not in (None, "ansi"):
            raise ValueError(f'render_mode must be "ansi" or None, not {render_mode!r}')
        check_number("agents", agents, range(1, SEAT_COUNTS.stop))
        self.possible_agents = [f"player_{seat}" for seat in range(agents)]
        self.render_mode = render_mode
        self._rivals = list(map(Entrant.of, rivals))
        for rival in self._rivals:
            rival.load()
        self._rules = rules
        self._seed = random.SystemRandom().getrandbits(63)
        sample = observe(self._deal().view(0))
        self.action_spaces = {
            agent: spaces.Discrete(len(sample["action_mask"])) for agent in self.possible_agents
        }
        highest = {"observation": len(DECK), "action_mask": 1}
        self.observation_spaces = {
            agent: spaces.Dict(
                {key: spaces.Box(0, highest[key], sample[key].shape, np.int8) for key in sample}
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal ``Hand.deal(seed)``; with no seed, the deal after the last."""
        self._seed = seed = self._seed + 1 if seed is None else seed
        hand = self._deal()
        self.agents = list(self.possible_agents)
        self._seats = {
            agent: _AgentSeat(seat, derive(seed, seat, 1)) for seat, agent in enumerate(self.agents)
        }
        rivals = [
            ComputerSeat(seat, *rival.seated(derive(seed, seat, 0), True), derive(seed, seat, 1))
            for seat, rival in enumerate(self._rivals, len(self.agents))
        ]
        self._race = Race(hand, [*self._seats.values(), *rivals])
        self._paid = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._race.step()
        self._run_on()

    def observe(self, agent: str) -> Observation:
        return observe(self._race.hand.view(self._seats[agent].seat))

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._seats[agent].answer(_move(action, self._rules.work_piles))
        self._cumulative_rewards[agent] = 0
        self._run_on()
        scores = self._race.hand.scores()
        for name, seat in self._seats.items():
            lead = scores[seat.seat] - fmean(scores[: seat.seat] + scores[seat.seat + 1 :])
            self.rewards[name], self._paid[name] = lead - self._paid[name], lead
        self._accumulate_rewards()

    def render(self) -> str | None:
        return str(self._race.hand) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _deal(self) -> Hand:
        return Hand.deal(self._seed, len(self.possible_agents) + len(self._rivals), self._rules)

    def _run_on(self) -> None:
        """Let the race go on until an agent has to choose, or the hand ends."""
        race, idle = self._race, []
        while not race.is_over and race.now <= LONGEST_HAND_MS:
            idle = [name for name, seat in self._seats.items() if not seat.action and race.is_open]
            if idle:
                break
            race.step()
        self.agent_selection = (idle or self.agents)[0]
        self.terminations = dict.fromkeys(self.agents, race.is_over)
        self.truncations = dict.fromkeys(self.agents, not idle and not race.is_over)
        self.infos = {agent: {"ms": race.now} for agent in self.agents}


def env(
    agents: int = 2,
    rivals: Sequence[str] = (),
    rules: Rules = STANDARD,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, int | None]:
    """Return a table with so many agents in its first seats, and these players in the others."""
    return OrderEnforcingWrapper(NertzEnv(agents, rivals, rules, render_mode))
