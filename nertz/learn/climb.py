"""How far a person has got on the animal ladder, worked out from the statistics."""

import json
from collections.abc import Iterable

from nertz.learn.played import Played
from nertz.referee.animals import MATCHES, animal_of
from nertz.referee.setup import Setup


def animals_beaten(hands: Iterable[Played]) -> int:
    """Return the number, from 1, of the hardest animal that was beaten, or 0 for none."""
    won = {hand.setup for hand in hands if hand.match == "won" and hand.unrated != "seen"}
    animals = {animal_of(Setup.from_json(json.loads(setup))) for setup in won if setup}
    return max((n for n, animal in enumerate(MATCHES, 1) if animal in animals), default=0)
