"""``nertz serve --player``: the page's questions, over a real server on loopback."""

import json
import re
import sys
import threading
from functools import partial
from http.client import HTTPConnection

import pytest

from nertz import Hand, Rules, computer
from nertz.app.own_player import ADDRESS, OwnPlayer
from nertz.cli.own_player import ServedPlayer
from nertz.cli.serve import SiteHandler, SiteServer
from nertz.game.view import Standing

STANDING = Standing((3, 4, 5), 50)
PLAYERS = """
from nertz import Move, computer

views = []

class Spy:
    def __init__(self):
        self.expert = computer("expert")

    def choose(self, view):
        views.append(view)
        return self.expert.choose(view)

class Broken:
    def choose(self, view):
        return 1 / 0

class Rash:
    def choose(self, view):
        return Move("W", "F")
"""


@pytest.fixture
def serving(tmp_path, monkeypatch):
    """Serves the named class, and gives a function that posts to it."""
    (tmp_path / "mine.py").write_text(PLAYERS)
    with SiteServer(("127.0.0.1", 0), partial(SiteHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def post(text, **headers):
            headers = {"Origin": f"http://127.0.0.1:{server.server_port}"} | headers
            connection = HTTPConnection("127.0.0.1", server.server_port)
            connection.request("POST", ADDRESS, text, headers)
            with connection.getresponse() as response:
                answer = response.status, response.read()
            connection.close()
            return answer

        def serve(name):
            server.player = name and ServedPlayer(f"{tmp_path}/mine.py:{name}")
            return post

        monkeypatch.setattr("nertz.app.own_player.post", lambda text: post(text)[1])
        yield serve
        server.shutdown()


def test_it_sees_and_plays_as_it_would_in_the_arena(serving, tmp_path):
    serving("Spy")
    hand, views, expert = Hand.deal(7, 3, Rules(work_piles=5)), [], computer("expert")
    player = OwnPlayer("first", pytest.fail)
    for _ in range(30):
        views.append(hand.view(1, STANDING))
        move = player.choose(views[-1])
        assert move == expert.choose(views[-1])
        if move:
            hand.play(1, move)
    assert hand.foundations
    assert sys.modules[str(tmp_path / "mine.py")].views == views


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Broken", r'(?s)raised an exception.*mine.py", line 16.*ZeroDivisionError.*Purple, you'),
        ("Rash", "made an illegal move: W>F: pile W is empty"),
        (None, "^$"),
    ],
)
def test_a_fault_is_reported_once_and_greedy_plays_on(serving, name, cause):
    serving(name)
    faults, view = [], Hand.deal(7, 3).view(1, STANDING)
    player = OwnPlayer("first", faults.append)
    assert [player.choose(view), player.choose(view)] == [computer("greedy").choose(view)] * 2
    (fault,) = faults
    assert re.search(cause, fault)


def test_the_server_answers_only_a_view_from_its_own_page(serving):
    post, view = serving("Spy"), Hand.deal(7, 3).view(1, STANDING)
    question = json.dumps(view._asdict() | {"rules": {}, "hand": "first"})
    assert post(question)[0] == 200
    assert post(question, Origin="http://elsewhere.invalid")[0] == 403
    assert post("", **{"Content-Length": "100000"})[0] == 413
    assert [post(text)[0] for text in ("{", "[]", "{}")] == [400] * 3
