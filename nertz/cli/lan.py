"""Tells phones on the same Wi-Fi or hotspot where to find this machine."""

import io
from ipaddress import IPv4Address

# Whatever the terminal's own colours are, a camera expects dark squares on a light ground.
WHITE_ON_BLACK, PLAIN = "\033[97;40m", "\033[0m"


def local_addresses() -> list[str]:
    """This machine's addresses, the likeliest first. Raises ValueError if it is on no network."""
    import ifaddr

    found = {
        IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    }

    def likeliest_first(address: IPv4Address) -> tuple[bool, bool, bool, IPv4Address]:
        # Homes use 192.168, while VPNs and containers mostly use 10 and 172.
        is_home = str(address).startswith("192.168.")
        return address.is_link_local, not address.is_private, not is_home, address

    addresses = [
        str(address) for address in sorted(found, key=likeliest_first) if not address.is_loopback
    ]
    if not addresses:
        raise ValueError("--lan found no network: join a Wi-Fi or start a hotspot first")
    return addresses


def print_qr_code(address: str, others: list[str]) -> None:
    import segno

    print("Open that address here, and scan this on each phone:")
    segno.make_qr(address).terminal(drawing := io.StringIO(), border=2, compact=True)
    for line in drawing.getvalue().splitlines():
        print(f"{WHITE_ON_BLACK}{line}{PLAIN}", flush=True)
    if others:
        print(f"If phones cannot reach it, try {' or '.join(others)}", flush=True)
