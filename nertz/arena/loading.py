"""Finds a user's class: in a module, in a file, or in each file of a folder."""

import importlib
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from nertz.arena.faults import NoPlayer
from nertz.players import Player


def is_file(place: str) -> bool:
    return place.lower().endswith(".py")


def player_files(folder: Path) -> list[Path]:
    """Hidden files are left out, and so are helpers, whose names begin with an underscore."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except OSError as error:
        raise ValueError(f"cannot read {folder}: {error.strerror}") from None
    return [path for path in paths if path.name[0] not in "._" and not path.is_dir()]


def _import(place: str) -> ModuleType:
    """Import a module by its name, or by the path of its file."""
    by_path = is_file(place) or Path(place).name != place
    # An installed command, unlike `python -m`, does not look in the current folder by itself.
    folder = str(Path(place).resolve().parent if by_path else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    if not by_path:
        return importlib.import_module(place)
    # The module is named by its path, so that two files of one name can play each other.
    path = str(Path(place).resolve())
    if path not in sys.modules:
        loader = SourceFileLoader(path, path)
        text = loader.get_data(path)
        if b"\0" in text:  # as in UTF-16, which some Windows editors call "Unicode"
            raise NoPlayer("the file is not plain text: save it as UTF-8")
        code = loader.source_to_code(text, path)  # which leaves no __pycache__ to go stale
        module = sys.modules[path] = ModuleType(path)
        module.__file__ = path
        try:
            exec(code, vars(module))
        except BaseException:
            del sys.modules[path]
            raise
    return sys.modules[path]


def _is_player(found: object) -> bool:
    return isinstance(found, type) and hasattr(found, "choose")


def find_class(source: str) -> type[Player]:
    """Load ``module:Class``, ``file.py:Class`` or ``file.py``. A user's code may raise anything."""
    if not is_file(source):
        place, _, name = source.rpartition(":")
        found: type[Player] = getattr(_import(place), name)
        if not _is_player(found):
            raise NoPlayer(f"{name} is not a class with a method choose(view)")
        return found
    module = _import(source)
    classes = dict.fromkeys(filter(_is_player, vars(module).values()))
    own = [c for c in classes if c.__module__ == module.__name__ and c.__name__[0] != "_"]
    players: list[type[Player]] = [c for c in own if not any(c in o.__mro__[1:] for o in own)]
    if not players:
        raise NoPlayer("the file has no class with a method choose(view)")
    if players[1:]:
        names = " and ".join(player.__name__ for player in players)
        raise NoPlayer(f"{names} are each a player: keep one, or begin the others' names with _")
    return players[0]
