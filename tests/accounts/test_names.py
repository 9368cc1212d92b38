import pytest

from cuttle.accounts.limits import network_of
from cuttle.accounts.names import checked_name, placeholder_name, skeleton
from cuttle.errors import Invalid


@pytest.mark.parametrize(
    "name", ["Al", "north", "Abbot", "robot_chef", "Modesty", "badminton", "x-1", "DeerHunter"]
)
def test_ordinary_names_are_allowed(name):
    assert checked_name(f"  {name} ") == name


@pytest.mark.parametrize(
    "name", ["", "a", "a" * 31, "two words", "<b>", "_x", "\u0430lice", "a\nb"]
)
def test_misshapen_names_are_refused(name):
    with pytest.raises(Invalid) as refusal:
        checked_name(name)
    assert refusal.value.code == "username_invalid"


@pytest.mark.parametrize(
    ("name", "whose"),
    [
        *[
            (name, "moderator")
            for name in ("Admin", "adm1n", "TheModerator", "M0d3rator", "mod_jo")
        ],
        *[
            (name, "moderator")
            for name in ("cuttleadmin", "ADMINbob", "themod", "mods", "operator")
        ],
        *[(name, "computer") for name in ("Kraken", "KRAKEN2", "CuttleBot", "bot-7", "Computer")],
        ("Guest12345", "the site gives out"),
        pytest.param(placeholder_name("Deleted", 12), "the site gives out", id="deleted"),
    ],
)
def test_names_that_pass_for_the_sites_own_are_refused_with_the_reason(name, whose):
    with pytest.raises(Invalid, match=whose):
        checked_name(name)


def test_lookalikes_share_a_skeleton():
    assert (
        len({skeleton(name) for name in ("Willow", "wi11ow", "WIIIOW", "vvill0w", "wil_low")}) == 1
    )
    assert skeleton("Marnie") == skeleton("Mamie") != skeleton("Marie")
    assert skeleton("p1-11") == skeleton("p1_11") != skeleton("p11_1")


def test_one_ipv6_customer_counts_as_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::2:3") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"
