"""The PettingZoo environment: that library's own tests, and that it is the arena's game."""

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from nertz import Hand, IllegalMove, Move, Rules, computer
from nertz.arena.contest import Contest, play_here
from nertz.arena.entrants import Entrant
from nertz.arena.pettingzoo import Policy, actions, env, observe
from tests.helpers import random_play, seat, table

TABLES = [{}, {"agents": 3, "rivals": ["easy"], "rules": Rules(work_piles=6, manual_call=True)}]


# PettingZoo gives these for any masked observation, except in the games that it ships.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("options", TABLES)
def test_it_passes_pettingzoos_own_tests(options):
    api_test(env(**options), num_cycles=300)
    seed_test(lambda: env(**options), num_cycles=100)


def test_the_mask_is_the_legal_moves():
    for hand in random_play(Hand.deal(3, 3, Rules(work_piles=5, manual_call=True)), 3):
        allowed = {
            actions(5)[number] for number in observe(hand.view(1))["action_mask"].nonzero()[0]
        }
        assert allowed == {None, *hand.legal_moves(1)}


def test_the_observation_is_laid_out_as_the_manual_says():
    mine = seat(nertz="KD 2S", work="3H|||", stock="5C 6C", waste="AC")
    cells = observe(table(seat(), mine, middle="AS0|AS1").view(1))["observation"]
    assert len(cells) == 52 + 2 * (6 * 52 + 4)
    assert (cells[0], *cells[52 * 7 :][:4]) == (2, 2, 1, 2, 1)
    assert list(cells[52 : 52 * 7].nonzero()[0]) == [1, 52 + 39, 2 * 52 + 13 + 2]


class Eager(Policy):
    """Makes the first progress that the mask allows, and leaves the rest to Greedy."""

    def act(self, observation):
        return np.flatnonzero(observation["action_mask"][3:17])[0] + 3

    def choose(self, view):
        if observe(view)["action_mask"][3:17].any():
            return super().choose(view)
        return computer("greedy").choose(view)


def test_a_policy_earns_in_the_arena_what_it_earns_here():
    for seed, (in_first_seat, _) in enumerate(
        play_here(Contest(Entrant.of(Eager), "greedy", deals=3))
    ):
        game, earned = env(agents=1, rivals=["greedy"], render_mode="ansi"), 0
        game.reset(seed=seed)
        for _ in game.agent_iter():
            _, reward, ended, truncated, info = game.last()
            earned += reward
            move = Eager().choose(game.unwrapped._race.hand.view(0))
            game.step(None if ended else actions().index(move))
        assert (earned, truncated) == (in_first_seat.margin, False)
        assert info["ms"] >= in_first_seat.ms
        assert game.render().endswith("The hand is over.")


def test_a_bad_action_is_refused_and_the_agent_is_asked_again():
    game = env()
    game.reset(seed=7)
    with pytest.raises(IllegalMove, match="N>1: KH does not fit"):
        game.step(actions().index(Move("N", "1")))
    with pytest.raises(ValueError, match="action must be a whole number from 0"):
        game.step(-1)
    assert game.agent_selection == "player_0"
    game.step(np.int64(1))
    assert game.agent_selection == "player_1"


def test_agents_that_only_look_on_are_stopped_after_an_hour(monkeypatch):
    monkeypatch.setattr("nertz.arena.pettingzoo.LONGEST_HAND_MS", 5000)
    game = env()
    game.reset(seed=7)
    for _ in game.agent_iter(100):
        _, _, ended, truncated, _ = game.last()
        game.step(None if truncated else 0)
    assert (ended, truncated, game.agents) == (False, True, [])
