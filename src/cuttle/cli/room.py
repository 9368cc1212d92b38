"""Telling the people in a room how to reach a site that is served on its network."""

from io import StringIO
from ipaddress import IPv4Address, IPv6Address, ip_address

import click
import ifaddr
import segno

# Bridges for containers and virtual machines, and tunnels: no phone in the room is on these.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "bridge", "tun", "utun", "wg")


def _own_addresses() -> list[IPv4Address | IPv6Address]:
    """This machine's IPv4 addresses, the likeliest for a room's Wi-Fi first. Nothing is sent."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ip_address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private, each[1].packed[0] != 192))
    return [address for _, address in found]


def room_urls(bound_to: str, port: int) -> list[str]:
    """Where other devices can reach a socket that listens on this address."""
    bound = ip_address(bound_to)
    everywhere = bound.is_unspecified and bound.version == 4
    return [
        f"http://{address if address.version == 4 else f'[{address}]'}:{port}"
        for address in (_own_addresses() if everywhere else [bound])
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]


def announce(urls: list[str], public_url: str | None) -> None:
    """Print the first address with its QR code, on standard output, apart from the log."""
    best, *others = [public_url, *urls] if public_url else urls
    click.echo(f"\nPlayers can open {best} or scan the code.")
    click.echo("Use that address on this computer too, so that the links you share work for all.")
    if others:
        click.echo(f"On this network, also try {' or '.join(others)}")
    code = StringIO()
    segno.make_qr(best).terminal(code, border=2)
    click.echo(code.getvalue(), color=True)
