"""The optional packages that running or trying a relay needs."""

from importlib.util import find_spec


def require_extra(feature: str) -> None:
    """Raise ValueError, saying what to install, if `feature` lacks its packages."""
    if not all(map(find_spec, ("ifaddr", "nostr_sdk", "segno", "websockets"))):
        raise ValueError(f'{feature} needs the extra "rooms": in a clone, pip install ".[rooms]"')
