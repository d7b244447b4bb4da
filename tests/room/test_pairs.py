import pytest

from nertz.record import Record
from nertz.room.protocol import write
from tests.room.scenes import deal, frame, key, lobby, moves, phases, places, seat, shown, totals


def paired(cards, arrange=lambda host, member: None):
    """Ann plays alone. In seat 1, Bo has the nertz pile and Cy the stock."""
    network, ann, bo, cy = lobby(2)
    ann.ask("pair", member=cy.peer.id)
    arrange(ann, cy.peer.id)
    deal(network, seat(), cards)
    return network, ann, bo, cy


def test_each_partner_has_a_part_and_is_sent_no_hidden_card_of_the_other():
    network, ann, bo, cy = paired(seat(nertz="2C 3C 9D", stock="5S 6S 7S 8S"))
    assert places(ann) == ["Ann", "Bo & Cy"]
    assert [(each.guest.seats, each.guest.part) for each in (bo, cy)] == [
        ((1,), "nertz"),
        ((1,), "stock"),
    ]
    key(bo, "1S")
    key(cy, "1N", "1S")
    assert (shown(cy, "1W"), bo.guest.pending) == ("6S", [])
    cheat = write("move", period=network.room.hand.period, number=1, seat=1, move="S", card=None)
    ann.peer.receive(bo.link, cheat, ann.now)
    network.run(500)
    assert moves(network) == ["1 partner S"]
    assert frame(bo)["piles"] == frame(cy)["piles"] == frame(ann)["piles"]
    assert bo.guest.events() == cy.guest.events() == ann.guest.events()


def test_a_move_onto_the_work_piles_is_a_claim_that_the_quicker_partner_wins():
    network, _, bo, cy = paired(seat(nertz="2C QD", work="KS|9H|9C|5S", waste="3C QH"))
    key(cy, "1W")
    network.run(30)
    key(bo, "1N")
    assert frame(bo)["flights"] == [{"cards": ["QD1"], "to": "11", "ms": 200}]
    assert not network.run(1000, lambda: shown(bo, "1N") != "QD")
    assert moves(network) == ["1 partner W>1"]
    assert (shown(bo, "11"), shown(cy, "1W"), frame(bo)["flights"]) == ("KS QH", "3C", [])


def test_a_computer_stands_in_for_one_half_and_leaves_a_held_card_alone():
    network, ann, bo, cy = paired(seat(nertz="2C 9D", work="AS|9H|9C|5S"))
    network.switch_off(cy)
    network.run(8500)
    ann.ask("stand_in")
    bo.peer.inputs.hold(1, ["1"])
    network.attend(bo)
    network.run(10_000)
    assert (moves(network), phases(network)) == ([], {"playing"})
    bo.peer.inputs.hold(1, [])
    assert network.run(10_000, lambda: moves(network) == ["1 partner 1>F1"])


def test_a_pair_shares_its_score_and_the_record_says_who_did_what():
    network, ann, bo, cy = paired(
        seat(nertz="2H", waste="AH"), lambda host, cy: host.ask("swap_parts", member=cy)
    )
    key(bo, "1W")
    network.run(500)
    key(cy, "1N")
    network.run(500)
    record = Record.parse(bo.guest.result["record"])
    assert [entry.by_partner for entry in record.entries] == [True, False]
    assert (record.seats[1].name, record.seats[1].partner.name) == ("Cy", "Bo")
    ann.ask("split", member=bo.peer.id)
    network.run(500)
    assert (places(ann), totals(ann)) == (["Ann", "Cy", "Bo"], {"Ann": -4, "Cy": 2, "Bo": 2})


@pytest.mark.parametrize(("swaps", "part"), [(0, "nertz"), (1, "stock")])
def test_a_person_pairs_with_a_computer_in_either_part(swaps, part):
    network, ann, bo = lobby()
    ann.ask("add_computer", level="hard")
    ann.ask("pair", member=network.room.roster.seats[2][0])
    for _ in range(swaps):
        ann.ask("swap_parts", member=bo.peer.id)
    ann.ask("start")
    network.run(30_000)
    assert (bo.guest.part, bo.guest.sight().setup.seats[1].partner.player) == (part, "hard")
    assert moves(network)
    assert all(move.startswith("1 partner") for move in moves(network))


def test_two_at_one_device_pair_only_with_each_other():
    network, ann, bo = lobby()
    bo.ask("share", name="Cy")
    network.run(500)
    assert [*map(ann.guest.roster.may_pair, range(3))] == [False, False, True]
    for (member,) in ann.guest.roster.seats[1:]:
        ann.ask("pair", member=member)
    ann.ask("start")
    network.run(500)
    assert (places(bo), bo.guest.seats, bo.guest.part) == (["Ann", "Bo & Cy"], (1,), None)
