"""The fullest table there is: every ace up, and two king-to-two piles for each seat."""

from tests.browser.table import position
from tests.helpers import seat

_LONG = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H|KD QC JD TC 9D 8C 7D 6C 5D 4C 3D 2C"


def crowded(seats, work_piles=4):
    work = "|".join([_LONG, *["JH", "8D 7C 6D", "5H", "4S"][: work_piles - 2]])
    cards = seat("KH QS 9H TS", work, stock="QD JC KC 9C", waste="8S TD")
    aces = [f"A{suit}{owner}" for owner in range(seats) for suit in "SHDC"]
    return position(*[cards] * seats, foundations=aces) | {"rules": {"work_piles": work_piles}}
