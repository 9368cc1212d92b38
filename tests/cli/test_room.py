"""Serving on a room's Wi-Fi."""

import re

import ifaddr
import pytest
import segno

from cuttle.cli import room


@pytest.fixture
def laptop(monkeypatch):
    """A machine on Wi-Fi that also runs Docker and a VPN."""
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.2",
        "eth0": "169.254.3.4",
        "wlan0": "192.168.1.23",
    }
    adapters = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 0), 64, name)]
        )
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("bound_to", "hosts"),
    [
        ("0.0.0.0", ["192.168.1.23", "172.17.0.1", "10.8.0.2"]),
        ("10.8.0.2", ["10.8.0.2"]),
        ("fd00::2", ["[fd00::2]"]),
        ("127.0.0.1", []),
        ("::1", []),
    ],
)
def test_the_wifis_address_comes_first_and_loopback_never(laptop, bound_to, hosts):
    assert room.room_urls(bound_to, 8000) == [f"http://{host}:8000" for host in hosts]


@pytest.mark.parametrize("public_url", [None, "https://cuttle.example.org"])
def test_the_printed_code_is_that_of_the_printed_address(capsys, public_url):
    room.announce(["http://192.168.1.23:8000"], public_url)
    printed = capsys.readouterr().out
    best = re.search(r"open (\S+) or scan", printed)[1]
    assert best == (public_url or "http://192.168.1.23:8000")
    assert "http://192.168.1.23:8000" in printed
    segno.make_qr(best).terminal(border=2)
    assert capsys.readouterr().out in printed


@pytest.mark.sqlite_only
@pytest.mark.settings(public_url="https://cuttle.example.org")
async def test_a_site_with_an_https_address_still_signs_in_the_room(server):
    async def cookie(host, origin):
        visitor = server.visitor(headers={"Host": host, "Origin": origin})
        return (await visitor.http.post("/api/auth/guest")).headers["set-cookie"]

    assert "Secure" not in await cookie("192.168.1.23:8000", "http://192.168.1.23:8000")
    assert "Secure" in await cookie("192.168.1.23:8000", "https://cuttle.example.org")
    assert "Secure" in await cookie("cuttle.example.org", "http://cuttle.example.org")
