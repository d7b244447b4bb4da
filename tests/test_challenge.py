"""A challenge's link, what its receiver is shown, and what an address sets for a visit."""

import json
from urllib.parse import quote

import pytest

from nertz.app.sharing import LONGEST_LINK
from nertz.record import Record
from tests.driver import Driver, link
from tests.helpers import greedy_record
from tests.words import words

QUICK = "mode=computer&level=easy&nertz_cards=5&game=hand"


def played(query, name=""):
    game = Driver(query, waits=True)
    game.choose(name=name)
    game.send("match.play", mode="computer")
    game.play_out()
    return game


def score(game):
    return game.frame["box"]["rows"][0]["score"]


@pytest.mark.parametrize("name", ["Zoë", "<b>&amp; ?=#", "J.R.!", "अनु 👩‍👩‍👧"])
def test_a_challenge_gives_the_same_hand_with_the_name_as_text_and_is_answered(name):
    sender = played(f"{QUICK}&pace=0.75", name)
    sent = sender.shares(just_scored=True)
    assert words(sent["text"]).startswith(f"I scored {score(sender)} on this")
    friend = Driver(f"{sent['deal']}).").count_down()
    assert words(friend.frame["rules"][0]) == f"Beat {name}’s score of {score(sender)}"
    assert (friend.setup.pace, friend.frame["challenge"]) == ("0.75", None)
    assert friend.race.start.to_dict() == sender.race.start.to_dict()
    friend.choose(name="B")
    friend.play_out()
    assert name in words(friend.frame["challenge"])
    reply = friend.shares(just_scored=True)
    assert words(reply["text"]).endswith(f"against your {score(sender)}.")
    answered = Driver(reply["deal"], sender.browser)
    assert (answered.phase, reply["isReply"], sent["isReply"]) == ("menu", True, False)
    both = f"replies with {score(friend)} on your deal, against your {score(sender)}."
    assert both in answered.told()
    answered.send("match.play", mode="computer")
    assert answered.race.start.to_dict() == sender.race.start.to_dict()
    assert words(answered.frame["rules"][0]) == f"Beat B’s score of {score(friend)}"


def test_a_claim_is_compared_and_never_counted():
    plain = played(f"{QUICK}&seed=3")
    own = score(plain)
    for claimed, rest in [
        (own - 1, f", and you beat it with {own}!"),
        (own, ", and you matched it."),
        (77, f" on these cards, against your {own}."),
    ]:
        game = played(f"{QUICK}&seed=3&beat={claimed}")
        assert words(game.frame["challenge"]) == f"A friend scored {claimed}{rest}"
        assert words(game.frame["rules"][0]) == f"Beat a friend’s score of {claimed}"
        assert game.ask("export") == plain.ask("export")


def test_a_claim_outlasts_a_reload_and_a_restart_but_not_its_deal():
    game = Driver(f"{QUICK}&game=100&seed=3&challenger=A&beat=4").count_down()
    game.key("0S")
    game = game.reloaded()
    game.send("match.restart")
    game.play_out()
    assert game.frame["challenge"]
    game.send("table.next_hand")
    assert words(game.frame["rules"][0]) == "Hand 2, playing to 100"
    once = played(f"{QUICK}&seed=3&beat=4")
    once.send("match.again")
    assert words(once.frame["rules"][0]) == "One hand"


def test_a_reload_at_a_challenges_box_keeps_the_comparison_and_the_reply():
    game = played(f"{QUICK}&seed=3&challenger=A&beat=4")
    before, reply = game.frame["challenge"], game.shares(just_scored=True)
    game = game.reloaded()
    assert (game.phase, game.frame["challenge"]) == ("match-over", before)
    assert game.frame["boxButtons"] == ["again", "review", "reply", "leave"]
    assert (game.shares(just_scored=True), game.ask("overview")["hands"]) == (reply, 1)
    game.send("match.leave")
    assert game.offers == []


def test_after_play_again_the_link_still_opens_the_challenge():
    query = f"{QUICK}&seed=3&challenger=A&beat=4"
    game = played(query)
    cards = game.race.start.to_dict()
    game.send("match.again")
    game.send("match.leave")
    game = Driver(query, game.browser)
    assert game.race.start.to_dict() == cards
    assert words(game.frame["rules"][0]) == "Beat A’s score of 4"


def test_a_recent_hand_is_shared_with_the_link_that_its_box_gave():
    game = played(f"{QUICK}&pace=0.5", "A")
    from_box = game.shares(just_scored=True)["deal"]
    elsewhere = Driver()
    elsewhere.choose(name="A")
    elsewhere.ask("bring_in", file=game.ask("export"))
    (recent,) = elsewhere.ask("overview")["recent"]
    elsewhere.send("review.load", text=recent["replay"], is_mine=True, setup=recent["setup"])
    assert elsewhere.shares()["deal"] == from_box
    assert "&pace=0.5&seed=" in from_box


@pytest.mark.parametrize("times", [1, 2])
@pytest.mark.parametrize("form", ["?{}", "{}=", "?{}&utm_source=chat", "?fbclid=1&{}"])
def test_a_link_whose_whole_query_was_percent_encoded_plays(times, form):
    query = link(mode="computer", level="hard", seed=7, challenger="A&B =%41", beat=4)
    for _ in range(times):
        query = quote(query, safe="")
    game = Driver(form.format(query))
    assert (game.setup.players[1], game.setup.seed) == ("hard", 7)
    assert words(game.frame["rules"][0]) == "Beat A&B =%41’s score of 4"


def test_a_seed_that_is_too_large_is_told_the_true_limit():
    assert "from 0 to 18446744073709551615," in Driver(f"mode=two&seed={2**64}").told()


def test_a_host_may_give_null_for_no_value_but_no_number_that_was_rounded():
    game = Driver().start(mode="computer", name=None, seed=None, beat=3, challenger=None)
    assert (game.setup.seats[0].name, game.setup.seed) == ("", None)
    assert words(game.frame["rules"][0]) == "Beat a friend’s score of 3"
    message = {"nertz": 1, "type": "start", "params": {"seed": 2**53}}
    assert "seed must be a text or a BigInt" in game.refusal("embedding.hear", message=message)


@pytest.mark.parametrize("beat", ["203", "-41", "many", ""])
def test_an_impossible_claim_is_refused_by_name(beat):
    game = Driver(f"{QUICK}&beat={beat}")
    assert game.phase == "menu"
    assert "beat must be a whole number from -40 to 202" in game.told()


def test_a_changed_score_is_noticed():
    deal = played(QUICK, "A").shares(just_scored=True)["deal"]
    assert "changed or cut off" in Driver(f"{deal}0").told()


@pytest.mark.parametrize("seed", range(3))
def test_the_largest_deal_with_the_longest_name_fits_a_link_and_a_long_replay_is_a_file(seed):
    game, record = Driver(), greedy_record(seed, seats=8, work_piles=6)
    game.choose(name="👩" * 200)
    game.send("review.load", text=record.to_text(), is_mine=True)
    shares = game.shares()
    assert len(shares["deal"]) <= LONGEST_LINK < 2000
    assert Driver(shares["deal"]).race.start.to_dict() == record.start.to_dict()
    assert shares["replay"] is None
    assert Record.parse(shares["file"]).entries == record.entries


def test_a_short_replay_is_a_link_and_another_players_hand_claims_nothing():
    game, record = Driver(), greedy_record(1, nertz_cards=5)
    game.send("review.load", text=record.to_text(), is_mine=False)
    shares = game.shares()
    assert Record.parse(shares["replay"]).entries == record.entries
    assert "beat=" not in shares["deal"]


def test_an_address_sets_the_sound_and_the_name_for_one_visit_until_the_player_chooses():
    game = Driver(link(mode="computer", Sound=" OFF", name="  O'Neil  Jr."))
    assert (game.settings["sound"], game.setup.seats[0].name) == (False, "O'Neil Jr.")
    assert json.loads(game.browser.stored["preferences"]).items() >= {("sound", True), ("name", "")}
    game.choose(sound=True)
    game.send("match.give_up")
    game.send("match.play", mode="computer")
    assert (game.settings["sound"], game.setup.seats[0].name) == (True, "O'Neil Jr.")


def test_a_host_can_set_them_with_a_match():
    game = Driver().start(mode="computer", sound=False, name="A", beat=3)
    assert (game.settings["sound"], game.setup.seats[0].name) == (False, "A")
    assert words(game.frame["rules"][0]).endswith("score of 3")


@pytest.mark.parametrize("preset", ["sound=loud", "keep=daily,chat"])
def test_a_bad_preset_is_named_and_the_game_still_starts(preset):
    game = Driver(f"mode=two&{preset}")
    assert game.phase == "countdown"
    assert f"{preset.partition('=')[0]} must be " in game.told()
