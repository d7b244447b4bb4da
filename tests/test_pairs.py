"""Two partners on one deck: people, computers, or one of each."""

import random
from itertools import pairwise

import pytest

from benchmarks.partner import play_beside_partner
from nertz import Move, Rules
from nertz.arena.contest import play_hand
from nertz.game.pairs import may_use, other_part
from nertz.players import LEVELS
from nertz.players.partner import HalfPlayer
from nertz.record import Record
from nertz.referee.log import Kind
from nertz.referee.match import Match
from nertz.referee.seat import PERSON, Partner, Seat
from nertz.referee.seating import next_race, seat_level
from nertz.referee.setup import Setup
from tests.driver import Driver
from tests.helpers import FULL_DECK, cards_of, seat, table
from tests.words import words

RIVAL = seat("KC QC JC TC 9D", "7S|7C|QD|QH")


def paired(mine, **parameters):
    return Driver().start(mine, RIVAL, **{"mode": "computer", "partner": "expert"} | parameters)


def moves(tab):
    return [str(entry).split(maxsplit=2)[2] for entry in tab.race.log if entry.move]


def play_own_part(tab):
    """Follows the hints that are the person's to follow, until the box is there."""
    while not tab.session.box_is_ready:
        move = tab.session.takes_moves and tab.race.hand.hint(0)
        if move and may_use(tab.setup.seats[0].peoples_part, move.source):
            tab.session.play(0, move)
        tab.wait(700)


@pytest.mark.parametrize(
    ("part", "own", "other"), [("nertz", "0N", "0W"), ("stock", "0W", "0N")], ids=["nertz", "stock"]
)
def test_a_person_plays_their_own_part_and_the_computer_the_other(part, own, other):
    tab = paired(seat("KD QD AS", waste="5D AH"), part=part)
    assert tab.frame["ready"] == tab.cards(own)
    assert other in tab.frame["partnerPiles"]
    tab.tap(other)
    assert words(tab.frame["tips"][0]["text"]) == "That pile is your partner’s to play."
    tab.drop(other, "F")
    tab.key(own)
    tab.wait(1500)
    assert moves(tab)[:2] == [f"{own[1]}>F", f"partner {other[1]}>F"]
    assert "Partner: ace of" in tab.heard()


def test_two_people_at_one_screen_play_the_whole_deck_and_the_pile_says_who():
    tab = paired(seat("KD QD AS", stock="AH"), partner="person")
    for pile in ("0N", "0S", "0W"):
        tab.key(pile)
    assert (moves(tab), tab.frame["partnerPiles"]) == (["N>F", "partner S", "partner W>F"], [])


@pytest.mark.parametrize("how", ["finger", "pick"])
def test_a_computer_partner_leaves_the_card_that_its_person_holds(how):
    tab = paired(seat("KD", "AS|KS|KH|KC"))
    tab.wait(100)  # it has already chosen the ace
    tab.choose(pick=how == "pick")
    tab.tap("01") if how == "pick" else tab.send("table.hold", piles=["01"])
    tab.wait(10_000)
    assert moves(tab) == []
    tab.tap("01") if how == "pick" else tab.send("table.hold", piles=[])
    tab.wait(2000)
    assert moves(tab) == ["partner 1>F1"]


@pytest.mark.parametrize(
    ("mine", "held", "move"),
    [
        (seat("KD QD 2H", "4D 3S|KH|9C|JD", stock="5C 6C 7C"), "0N", "1>F1"),
        (seat("KD QD 7H", "8S|KH|KC|KS", waste="7D"), "0N", "W>1"),
        (seat("KD 2D", "8S 7H|8C|KH|KS", waste="7D"), "01", "W>2"),
    ],
    ids=["takes", "fills", "under-a-run"],
)
def test_a_computer_partner_leaves_the_place_where_a_held_card_could_land(mine, held, move):
    tab = Driver().start(mine, RIVAL, foundations=["AS1 2S1"], mode="computer", partner="expert")
    tab.wait(100)  # it has already chosen its move
    tab.send("table.hold", piles=[held])
    work = tab.race.hand.seats[0].work
    assert tab.race.hand.allows(0, Move.parse(move))
    tab.wait(10_000)
    assert tab.race.hand.seats[0].work == work


def test_in_whole_hands_a_computer_partner_spoils_no_move_and_no_wait_is_long():
    hands = [play_beside_partner(seed) for seed in range(16)]
    assert sum(hand.moves_beside_a_held_card for hand in hands) > 100
    assert sum(hand.spoilt for hand in hands) == 0
    assert max(hand.longest_wait_ms for hand in hands) > 15_000
    assert max(hand.longest_real_wait_ms for hand in hands) <= 5000


def test_a_person_who_must_wait_for_the_partner_is_told_so_and_not_for_long():
    stock = "8S 2H 3H 2D 3D 4H 4D 5H 5D 6H 6D 7D 8H 8D 9H TH TD 2C 3C 4C 5C"
    tab = paired(seat("KD 7H", "9D|KH|KC|KS", stock="JC JS " + stock), partner="easy", seed=1)
    began = tab.now
    while not tab.frame["targets"]:
        assert words(tab.frame["seats"][0]["advice"]) == "No play for you. Wait for your partner."
        tab.wait(tab.wake - tab.now)
    assert tab.now - began < 3500 < 7000 < tab.race.now
    assert (tab.frame["seats"][0]["advice"], tab.frame["skip"]) == (None, None)
    assert "Wait for your partner. Skipping ahead." in (heard := tab.heard())
    assert heard.endswith("You can play again.")


def test_a_computer_partner_gives_up_a_card_that_its_person_plays_first():
    tab = paired(seat("KD QD 5H", "AS|KS|KH|KC"))
    tab.wait_until(lambda: tab.frame["flights"])
    tab.key("01")
    assert tab.frame["flights"] == []
    tab.wait(3000)
    assert moves(tab) == ["1>F"]


def test_a_computer_partner_never_undoes_its_persons_last_move():
    # Moving the red 7 back would let the 8 of clubs go up.
    tab = Driver().start(
        seat("KD", "8S 7H|8C|KH|KC"),
        seat("KC 9D", "7S|QS|QD|QH"),
        foundations=["AC1 2C1 3C1 4C1 5C1 6C1 7C1"],
        mode="computer",
        partner="expert",
    )
    tab.drop("01", "02")
    tab.wait(30_000)
    assert moves(tab) == ["1>2"]


def test_a_computer_partner_moves_back_a_card_if_only_that_gives_a_play():
    tab = paired(seat("KD 2D", "8S 7H||KH|KS"), part="stock")
    tab.drop("01", "02")
    tab.wait_until(lambda: len(moves(tab)) == 3)
    assert moves(tab) == ["1>2", "partner 2>1", "partner N>2"]


def test_the_review_the_replay_and_the_statistics_know_who_did_what():
    tab = Driver("mode=computer&level=easy&partner=hard&game=hand&seed=3")
    play_own_part(tab)
    (review,) = tab.send("review.just_scored")["reviews"]
    ups = [
        e.by_partner for e in tab.race.log if e.seat == 0 and e.kind == Kind.MOVE and e.move.goes_up
    ]
    own, partners = ups.count(False), ups.count(True)
    assert own > 0 < partners
    assert (
        words(review["shares"])
        == f"Orange sent {own} cards to the middle, and the partner {partners}."
    )
    assert not any(moment["move"][0] in "WS" for moment in review["moments"])
    step = next(n for n, entry in enumerate(tab.race.log, 1) if entry.by_partner)
    assert words(tab.send("review.scene", step=step)["caption"]).startswith("Orange’s partner")
    shares = tab.shares()
    assert Driver(shares["deal"]).setup.seats == tab.setup.seats
    assert Record.parse(shares["file"]).entries == tuple(tab.race.log)
    assert words(tab.ask("overview")["levels"][0]["name"]) == "Easy, custom"
    assert f'"cards": {own},' in tab.ask("export")


def test_a_pair_comes_back_from_a_save_and_plays_on_one_for_one():
    tab = Driver("mode=computer&partner=medium&part=stock&pace=step&nertz_cards=5&seed=1")
    tab.wait(9000)
    again = tab.reloaded()
    assert again.setup.seats[0] == Seat(PERSON, "", Partner("medium", "", "nertz"))
    assert again.race.log == tab.race.log != []
    again.send("table.resume")
    play_own_part(again)


@pytest.mark.parametrize("seed", range(30))
def test_pairs_of_computers_finish_a_hand_each_in_its_own_part(seed):
    rng = random.Random(seed)
    seats = tuple(
        Seat(
            rng.choice(LEVELS), "", Partner(rng.choice(LEVELS), "", rng.choice(["nertz", "stock"]))
        )
        for _ in range(rng.randint(2, 4))
    )
    rules = Rules(work_piles=rng.choice([4, 6]), turn=rng.choice([1, 3]), manual_call=seed % 3 == 0)
    race = next_race(Match(Setup(seats, rules=rules, seed=seed)))
    while not race.is_over:
        assert race.now < 1_800_000
        race.step()
    for index, pair in enumerate(seats):
        assert cards_of(race.hand, index) == FULL_DECK
        made = [entry for entry in race.log if entry.move and entry.seat == index]
        parts = [pair.part, pair.partner.part]
        assert all(may_use(parts[entry.by_partner], entry.move.source) for entry in made)
        assert any(a.by_partner != b.by_partner for a, b in pairwise(made))


@pytest.mark.parametrize(("part", "piles"), [("nertz", ("KC TD", "")), ("stock", ("KC 2C", "TD"))])
def test_a_computer_leaves_the_work_piles_still_while_its_partners_card_has_a_play(part, piles):
    class Shuffler:
        def choose(self, view):
            return Move("4", "2")

    def choice(nertz, waste):
        hand = table(seat(nertz, "8S|QD JS|7S|TH", stock="5D 5H 5C", waste=waste))
        return HalfPlayer(Shuffler(), other_part(part), lambda _: True).choose(hand.view(0))

    assert choice(*piles) != Move("4", "2")
    assert choice("KC 2C", "2D") == Move("4", "2")


def test_a_quick_partner_does_not_keep_a_slow_one_from_its_nertz_card():
    seats = (
        Seat("easy", partner=Partner("expert")),
        Seat("expert", partner=Partner("medium", part="nertz")),
    )
    assert play_hand(Match(Setup(seats, seed=3002622)), seat_level).now < 600_000
