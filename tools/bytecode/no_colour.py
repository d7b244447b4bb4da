"""Stands in for _colorize, whose themes are slow to import. The page shows tracebacks plain."""


class _Plain:
    def __getattr__(self, name: str) -> object:
        return self if name == "traceback" else ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _Plain:
    return _Plain()
