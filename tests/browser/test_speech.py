"""A whole hand as a screen reader hears it, against the log that the engine saved."""

import json
import re

from benchmarks.storm import WIRETAP
from nertz import Hand
from nertz.game.cards import NAME
from nertz.json_text import unpack
from nertz.referee.log import Entry, Kind
from tests.browser.table import choose_settings, link, wait_phase
from tests.browser.test_saves import saved_matches, stored

SEED = 93
LISTEN = """window.spoken = [];
new MutationObserver((changes) => {
  for (const { addedNodes } of changes) spoken.push(...[...addedNodes].map((p) => p.textContent));
}).observe(document.querySelector("[role=log]"), { childList: true });"""
PLAY = """async () => {
  wiretap.setSpeed(20);
  wiretap.skipsAhead = false;
  await wiretap.play((frame) => frame?.box?.ready);
}"""
RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
PILES = {"N": "nertz pile", "W": "waste"} | {n: f"work pile {n}" for n in "1234"}
# What is said of a state, and not of a move.
STATES = re.compile(
    r"can go up|^Hint: |^You (are stuck|can)|^Skipping|^Get ready|nertz cards? left|nowhere"
)


def spoken(card):
    rank, suit = NAME[card]
    return f"{RANKS.get(rank, rank)} of {SUITS[suit]}"


def script(hand, log):
    """Yields the sentences that a log calls for, and plays it."""
    for entry in log:
        move, before = entry.move, hand.view(0).seats[entry.seat]
        entry.apply(hand)
        if entry.kind == Kind.STUCK:
            yield (
                "Blocked! No card can move, so the hand ends"
                if hand.ending
                else "Everyone is stuck"
            )
            yield from () if hand.ending else ["The stocks rotate"]
            continue
        top = hand.view(0).seats[entry.seat].showing("W" if move.source == "S" else move.source)
        if move.source == "S":
            yield from () if entry.seat else [spoken(top[-1]) if top else "Stock turned over"]
            continue
        card = spoken(before.showing(move.source)[-move.count])
        if entry.seat:
            yield from [f"Hard Purple: {card} up"] * (move.goes_up and entry.kind == Kind.MOVE)
        elif entry.kind == Kind.LOST:
            yield f"Too late for the {card}"
        else:
            run = f"{card} and {move.count - 1} more" if move.count > 1 else card
            yield f"{card} up" if move.goes_up else f"{run} to {PILES[move.target]}"
            yield f"Now {PILES[move.source]}" + (f": {spoken(top[-1])}" if top else " is empty")


def test_every_move_of_a_hand_is_said_in_order_and_then_the_scores(new_page, site):
    page = new_page(viewport={"width": 480, "height": 360}, reduced_motion="reduce")
    page.add_init_script(path=WIRETAP)
    choose_settings(page, fastWaits=False)  # or the rival's cards would pass in silence
    page.goto(link(site, mode="computer", level="hard", game=500, seed=SEED))
    page.evaluate(LISTEN)
    wait_phase(page, "playing")
    page.evaluate(PLAY)
    (key,) = saved_matches(page)
    log = [*map(Entry.parse, unpack(json.loads(stored(page)[key])["text"], key)["moves"])]
    hand = Hand.deal(seed=SEED)
    moves = [*script(hand, log)]
    assert len(moves) > 40

    text = " ".join(page.evaluate("spoken"))
    assert not re.search("undefined|NaN|null|object", text)
    opening, _, text = text.partition("Go! ")
    assert "Hand 1, playing to 500." in opening
    said = [line for line in text.removesuffix(".").split(". ") if not STATES.search(line)]
    assert said[: len(moves)] == moves
    call = {
        0: "You called Nertz!",
        1: "Hard Purple called Nertz!",
        None: "Blocked: no card could move",
    }
    mine, rivals = hand.scores()
    result, *scores = (line.replace("−", "-") for line in said[len(moves) :])
    assert result.startswith(call[hand.caller])
    assert set(scores) == {
        f"You score {mine}, total {mine}",
        f"Hard Purple scores {rivals}, total {rivals}",
    }
