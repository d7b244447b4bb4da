"""A training run: its rounds, and the folder that it resumes from."""

import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Final, TypeAlias

from tools.train import FIRST_SEED
from tools.train.expert import settings
from tools.train.expert.network import random_weights, rounded
from tools.train.expert.optimiser import Optimiser
from tools.train.expert.practice import Episode, gradients, practise

Mapper: TypeAlias = Callable[[Callable[[int], list[Episode]], range], Iterable[list[Episode]]]

_STATE: Final = "state.pickle"
_PLAYER: Final = '''\
"""Expert with the weights in this folder, for `nertz arena`."""

from pathlib import Path
from runpy import run_path

from nertz.players.expert import Expert
from nertz.players.network.layers import Network, read_weights

NETWORK = Network(read_weights(run_path(str(Path(__file__).with_name("weights.py")))["WEIGHTS"]))


class Trained(Expert):
    def __init__(self):
        super().__init__(NETWORK)
'''


class Training:
    def __init__(self) -> None:
        self.hands = 0
        self.weights = random_weights(FIRST_SEED)
        self._optimisers = Optimiser.for_each(self.weights)

    @staticmethod
    def resume(folder: Path) -> "Training":
        """Return the run that was saved in the folder, or a new one."""
        state = folder / _STATE
        training: Training = pickle.loads(state.read_bytes()) if state.exists() else Training()
        return training

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "weights.py").write_text(listing(rounded(self.weights)), encoding="utf-8")
        (folder / "player.py").write_text(_PLAYER, encoding="utf-8")
        # Ctrl+C in the middle of a write must not destroy the last state.
        draft = folder / f"{_STATE}.new"
        draft.write_bytes(pickle.dumps(self))
        draft.replace(folder / _STATE)

    def play_round(self, total: int, each: Mapper = map) -> float:
        """Play and learn from the next of ``total`` hands, and return the learner's mean lead."""
        left = 1 - self.hands / total
        first, last = settings.FIRST_TEMPERATURE, settings.LAST_TEMPERATURE
        seeds = range(FIRST_SEED + self.hands, FIRST_SEED + total)[: settings.HANDS_A_ROUND]
        hands = list(each(partial(practise, self.weights, last + (first - last) * left), seeds))
        for start in range(0, len(hands), settings.HANDS_A_STEP):
            batch = hands[start : start + settings.HANDS_A_STEP]
            self.learn([episode for hand in batch for episode in hand], settings.STEP * left)
        self.hands += len(hands)
        return fmean(hand[0].result for hand in hands)

    def learn(self, episodes: Sequence[Episode], step: float) -> None:
        if any(episode.choices for episode in episodes):
            self.weights = {
                name: self._optimisers[name].step(self.weights[name], gradient, step)
                for name, gradient in gradients(self.weights, episodes).items()
            }


def listing(weights: Mapping[str, Sequence[Sequence[int]]]) -> str:
    """Return the text of nertz/players/network/weights.py."""
    lines = [
        '"""Expert\'s weights, a row to a line. For their origin, see docs/computer-players.md."""',
        "",
        "# ruff: noqa: E501",
        "WEIGHTS = {",
    ]
    for name, rows in weights.items():
        lines += [f'    "{name}": """', *(" ".join(map(str, row)) for row in rows), '""",']
    return "\n".join([*lines, "}", ""])
