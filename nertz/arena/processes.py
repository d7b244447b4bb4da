"""Runs each job in a process of its own, and stops a player that thinks for too long.

No job inherits what a player did to an earlier one's process, so the results are the same however
many run at once. Thinking is timed by processor time, which a busy machine does not stretch.
"""

import io
import os
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from multiprocessing import Pipe, Process, RawArray
from multiprocessing.connection import Connection, wait
from typing import Any, Final, NamedTuple, NoReturn, Protocol, TypeVar

from nertz.arena.faults import Cause, Fault, Foul, own_frames

LOADING_SECONDS: Final = 10
SPARE_SECONDS: Final = 5
"""In real time, a player gets three times its limit and this much more."""
_TICK: Final = 0.05
_CALLS, _PLAYER, _STATE = range(3)
_IDLE, _THINKING, _LOADING = range(3)


class Limits(NamedTuple):
    think: float
    """The seconds that a player may take for one choice."""
    is_quiet: bool = False
    """Whether what players print is thrown away, and ``time.sleep`` returns at once."""

    def seconds(self, state: int) -> float:
        return max(self.think, LOADING_SECONDS) if state == _LOADING else self.think


class Job(Protocol):
    """The child takes the steps, and both processes add each result to their copy of the job.

    So if the child has to be stopped, a new one can go on from the parent's copy.
    """

    @property
    def players(self) -> list[str]: ...

    @property
    def is_done(self) -> bool: ...

    def step(self) -> Any: ...

    def add(self, result: Any) -> None:
        """Take a step's result, or the Foul that cut the step short."""


_Job = TypeVar("_Job", bound=Job)


def _too_long(player: str, state: int, cause: Cause, seconds: float, where: str) -> Foul:
    doing = "took over {:g} s to load" if state == _LOADING else "thought for over {:g} s"
    return Foul(Fault(player, cause, f"{player} {doing.format(seconds)}\n{where}".rstrip()))


class Stopwatch:
    """In a child process, it times each call to a player's code."""

    current: "Stopwatch | None" = None

    def __init__(self, players: list[str], limits: Limits, status: Any, pipe: Connection) -> None:
        self._players, self._limits, self._status, self._pipe = players, limits, status, pipe
        self._deadline = float("inf")
        self._depth = 0  # A player's own file may run a contest, whose calls count as one.
        self._sending = threading.Lock()
        self._sleep = time.sleep

    def start(self, player: str, is_loading: bool) -> None:
        self._depth += 1
        if self._depth == 1:
            status, state = self._status, _LOADING if is_loading else _THINKING
            status[:] = status[_CALLS] + 1, self._players.index(player), state
            self._deadline = time.process_time() + self._limits.seconds(state)

    def stop(self) -> None:
        self._depth -= 1
        if not self._depth:
            self._check()
            self._deadline = float("inf")
            self._status[_STATE] = _IDLE

    def sleep(self, seconds: float) -> None:
        """Stands in for ``time.sleep``, which uses no processor time but counts as thinking."""
        if threading.current_thread() is threading.main_thread():
            self._deadline -= seconds
            self._check()
            if self._limits.is_quiet:
                return
        self._sleep(seconds)

    def watch(self) -> NoReturn:
        while True:
            self._sleep(_TICK)
            self._check()

    def send(self, result: object, is_last: bool = False) -> None:
        with self._sending:
            self._pipe.send((result, is_last))
            if is_last:  # Not an exception, which a player's endless loop could catch.
                os._exit(0)

    def _check(self) -> None:
        if time.process_time() > self._deadline:
            _, player, state = self._status
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            frames = own_frames(traceback.extract_stack(frame, limit=100))
            seconds = self._limits.seconds(state)
            self.send(_too_long(self._players[player], state, Cause.SLOW, seconds, frames), True)


def _work(job: Job, limits: Limits, status: Any, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle.
    # Standard output is for the figures alone, so even a C library must not write there.
    if limits.is_quiet:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.dup2(2, 1)
    output = io.TextIOWrapper(
        io.FileIO(2, "w", closefd=False),
        errors="backslashreplace",
        write_through=not limits.is_quiet,
    )
    sys.stdout = sys.stderr = output
    Stopwatch.current = stopwatch = Stopwatch(job.players, limits, status, pipe)
    time.sleep = stopwatch.sleep  # type: ignore[assignment]
    threading.Thread(target=stopwatch.watch, daemon=True).start()
    while not job.is_done:
        try:
            result = job.step()
        except Foul as foul:
            result = foul
        stopwatch.send(result)
        job.add(result)


class _Child:
    """The parent's side of one process."""

    def __init__(self, job: Job, limits: Limits) -> None:
        self.job, self._limits = job, limits
        self._status = RawArray("q", [0, 0, _IDLE])
        self._calls, self._waited = 0, 0.0
        self.pipe, sending = Pipe(duplex=False)
        self._process = Process(target=_work, args=(job, limits, self._status, sending))
        self._process.start()
        sending.close()

    def attend(self, seconds: float) -> bool:
        """Add what the child has sent to its job, and return whether the child is to go on."""
        has_ended = not self._process.is_alive()
        with suppress(EOFError, BrokenPipeError):
            while self.pipe.poll():
                result, is_last = self.pipe.recv()
                self.job.add(result)
                if is_last or self.job.is_done:
                    return False
        calls, index, state = self._status
        player = self.job.players[index]
        self._calls, self._waited = calls, self._waited + seconds if calls == self._calls else 0
        # The child cannot stop a player that waits for ever, or is inside one long call to C.
        longest = self._limits.seconds(state)
        if state != _IDLE and self._waited > 3 * longest + SPARE_SECONDS:
            where = "It was waiting for something, or inside one long calculation."
            self.job.add(_too_long(player, state, Cause.FROZEN, longest, where))
        elif has_ended:
            code = self._process.exitcode
            if not calls:
                raise ValueError(f"one of the arena's processes died, with exit status {code}")
            text = f"{player} ended its process, with exit status {code}"
            self.job.add(Foul(Fault(player, Cause.EXIT, text)))
        else:
            return True
        return False

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def run(jobs: Iterable[_Job], limits: Limits, processes: int | None = None) -> Iterator[_Job]:
    """Yield the jobs in their order, done. By default, as many run at once as there are cores."""
    waiting, most = iter(jobs), processes or os.cpu_count() or 1
    if sys.platform == "win32":
        most = min(most, 60)  # It cannot wait for many more pipes at once.
    begun: deque[_Job] = deque()
    children: list[_Child] = []
    try:
        while True:
            while len(children) < most and (job := next(waiting, None)):
                begun.append(job)
                if not job.is_done:
                    children.append(_Child(job, limits))
            while begun and begun[0].is_done:
                yield begun.popleft()
            if not children:
                return
            before = time.monotonic()
            wait([child.pipe for child in children], _TICK)
            seconds = min(time.monotonic() - before, _TICK)  # The machine may have been asleep.
            for child in [child for child in children if not child.attend(seconds)]:
                children.remove(child)
                child.end()
                if not child.job.is_done:
                    children.append(_Child(child.job, limits))
    finally:
        for child in children:
            child.end()
