"""Signing in through a provider, against a real one on loopback."""

import asyncio
from dataclasses import replace

import pytest
from authlib.oidc.core import OpenIDCode

from cuttle.accounts import links, providers
from cuttle.accounts.provider_attempts import LIFETIME
from cuttle.accounts.sign_ins import CONFIRMED_SECONDS
from cuttle.errors import SetupError
from cuttle.settings import load_settings
from tests.support.answers import failure
from tests.support.games import challenge
from tests.support.mail import Mailbox
from tests.support.moderators import new_moderator, rule
from tests.support.player import PASSWORD
from tests.support.provider import PROVIDERS, MockProvider, query_of

START, RETURN, FINISH = (f"{PROVIDERS}/oidc/{step}" for step in ("start", "return", "finish"))
UNLINK = "/api/me/providers/oidc/unlink"
EXPIRED = (422, "provider_expired")
UNCONFIRMED = (403, "confirmation_needed")

sqlite_only = pytest.mark.sqlite_only


@pytest.fixture(scope="module")
def provider():
    with MockProvider().running() as provider:
        yield provider


@pytest.fixture
async def site(new_steps, provider):
    provider.broken.clear()
    return await new_steps(**provider.settings)


async def refusal(provider, player, subject, **start):
    _, state = await provider.visit(player, subject, **start)
    return await failure(player, "POST", FINISH, {"state": state})


@sqlite_only
async def test_only_configured_providers_are_offered(site):
    visitor = site.visitor()
    assert (await visitor.get("/api/site"))["providers"] == [{"id": "oidc", "name": "Harbour"}]
    assert await failure(visitor, "POST", f"{PROVIDERS}/google/start", {}) == (404, "not_found")


async def test_a_newcomer_picks_a_name_and_is_known_the_next_time(site, provider):
    await site.member("Jose", connect=False)
    provider.describe("7", preferred_username="José")
    newcomer = site.visitor()
    verdict, state = await provider.visit(newcomer, "7", next="/join/abc")
    assert (verdict["status"], verdict["next"]) == ("unknown", "/join/abc")
    assert verdict["suggested_name"] == "José"
    assert await newcomer.post(RETURN, {"state": state}) == verdict

    for name, code in ((None, "username_needed"), ("José", "username_lookalike")):
        body = {"state": state, "username": name}
        assert (await failure(newcomer, "POST", FINISH, body))[1] == code
    await newcomer.post(FINISH, {"state": state, "username": "Pepe"})
    me = await newcomer.get("/api/me")
    assert (me["username"], me["guest"], me["has_password"]) == ("Pepe", False, False)
    assert await failure(newcomer, "POST", FINISH, {"state": state}) == EXPIRED

    assert (await provider.enter(site.visitor(), "7")).username == "Pepe"
    empty = {"username": "Pepe", "password": ""}
    assert (await failure(site.visitor(), "POST", "/api/auth/login", empty))[0] == 401


async def test_a_guest_keeps_their_games_as_a_newcomer_and_as_a_member(site, provider):
    opponent = await site.member()
    for games, name in enumerate(("Олена", None), 1):
        guest = await site.guest()
        await (await challenge(guest, opponent)).resign(opponent)
        await provider.enter(guest, "olena", name)
        account = await guest.get("/api/me/account")
        assert (account["username"], account["games"]) == ("Олена", games)


async def test_two_tabs_of_one_newcomer_make_one_account(site, provider):
    tabs = {"first": site.visitor(), "second": site.visitor()}
    states = {name: (await provider.visit(tab, "twin"))[1] for name, tab in tabs.items()}
    await asyncio.gather(
        *(
            tab.http.post(FINISH, json={"state": states[name], "username": name})
            for name, tab in tabs.items()
        )
    )
    assert len(await site.database.sql("SELECT id FROM users")) == 1


@sqlite_only
async def test_an_answer_counts_only_in_its_own_browser_and_for_a_while(site, provider):
    player, other = site.visitor(), site.visitor()
    answer = provider.answer((await player.post(START, {}))["url"], "someone")
    assert await failure(other, "POST", RETURN, answer) == EXPIRED
    own_state = query_of((await other.post(START, {}))["url"])["state"]
    assert await failure(other, "POST", RETURN, answer) == EXPIRED
    # PKCE: the code is of no use with another attempt's state.
    assert (await other.post(RETURN, {**answer, "state": own_state}))["status"] == "failed"
    assert await failure(other, "POST", FINISH, {"state": own_state, "username": "xy"}) == EXPIRED

    await player.post(START, {})  # as from another tab
    assert (await player.post(RETURN, answer))["status"] == "unknown"
    await site.advance(LIFETIME)
    assert await failure(player, "POST", FINISH, {**answer, "username": "xy"}) == EXPIRED


@sqlite_only
async def test_an_id_token_for_another_attempt_is_refused(site, provider):
    player = site.visitor()
    url = (await player.post(START, {}))["url"].replace("nonce=", "nonce=x")
    assert (await player.post(RETURN, provider.answer(url, "someone")))["status"] == "failed"


@sqlite_only
async def test_the_way_back_stays_on_the_site(site):
    for path in ("//example.test", "/\\example.test", "https://example.test", "/\t/x", ""):
        assert await failure(site.visitor(), "POST", START, {"next": path}) == (422, "invalid")


@sqlite_only
async def test_a_refusal_and_each_failure_are_told_apart(new_steps):
    with MockProvider().running() as provider:
        player = (await new_steps(**provider.settings)).visitor()
        provider.broken = {"/.well-known/openid-configuration"}
        assert await failure(player, "POST", START, {}) == (409, "provider_failed")
        for path in ("/oauth2/token", "/jwks"):
            provider.broken = {path}
            assert (await provider.visit(player, "someone"))[0]["status"] == "failed"
        provider.broken = set()
        assert (await provider.visit(player, None))[0]["status"] == "declined"
        assert (await provider.visit(player, "someone"))[0]["status"] == "unknown"


@sqlite_only
async def test_a_matching_email_address_joins_nothing(site, provider):
    await site.member(connect=False)
    await site.database.sql("UPDATE users SET email = 'sepia@example.org'")
    provider.describe("sepia@example.org", email="sepia@example.org", email_verified=True)
    assert (await provider.visit(site.visitor(), "sepia@example.org"))[0]["status"] == "unknown"


@sqlite_only
async def test_a_suspended_player_stays_out(site, provider):
    pest = await provider.enter(site.visitor(), "pest", "Pest")
    await rule(await new_moderator(site), pest, "suspend")
    _, state = await provider.visit(pest, "pest")
    body = {"state": state, "username": "Innocent"}
    assert await failure(pest, "POST", FINISH, body) == (403, "suspended")
    assert (await failure(pest, "GET", "/api/me"))[0] == 401


async def test_a_member_links_and_unlinks_with_their_password(site, provider):
    member, other = await site.members()
    linking = {"purpose": "link", "password": PASSWORD}
    assert await failure(member, "POST", START, {"purpose": "link"}) == (403, "wrong_password")
    assert await failure(await site.guest(), "POST", START, linking) == (403, "members_only")
    provider.describe("mine", name="Inky\nFingers")
    await provider.enter(member, "mine", **linking)
    (listed,) = (await member.get("/api/me/providers"))["providers"]
    assert listed == {"id": "oidc", "name": "Harbour", "linked_as": "Inky Fingers"}
    assert (await member.get("/api/me/data"))["provider_links"][0]["subject"] == "mine"
    assert (await provider.enter(site.visitor(), "mine")).username == member.username
    assert await refusal(provider, other, "mine", **linking) == (409, "provider_linked")
    assert await refusal(provider, member, "second", **linking) == (409, "provider_linked")

    assert await failure(member, "POST", UNLINK, {}) == (403, "wrong_password")
    await member.post(UNLINK, {"password": PASSWORD})
    _, state = await provider.visit(member, "mine", **linking)
    await member.login(other.username)
    assert await failure(member, "POST", FINISH, {"state": state}) == EXPIRED
    assert (await provider.visit(site.visitor(), "mine"))[0]["status"] == "unknown"


@sqlite_only
async def test_a_token_changes_no_way_of_signing_in(site, provider):
    member = await provider.enter(site.visitor(), "coder", "Coder")
    token = (await member.post("/api/me/tokens", {"name": "script"}))["token"]
    script = site.visitor(headers={"Authorization": f"Bearer {token}"})
    for path in (START, FINISH, UNLINK, "/api/me/password"):
        body = {"purpose": "confirm", "state": "x", "new_password": PASSWORD}
        assert await failure(script, "POST", path, body) == (403, "not_for_tokens")


async def test_coming_back_from_the_provider_stands_in_for_a_password(new_steps, provider):
    with Mailbox() as mailbox:
        site = await new_steps(**provider.settings, **mailbox.settings)
        member = await provider.enter(site.visitor(), "keyless", "Keyless")
        elsewhere = await provider.enter(site.visitor(), "keyless")
        assert await failure(member, "POST", UNLINK, {}) == (409, "last_way_in")
        await site.advance(CONFIRMED_SECONDS)
        body = {"new_password": PASSWORD, "email": "keyless@example.org"}
        for change in ("password", "email", "delete", "bot", "providers/oidc/unlink"):
            assert await failure(member, "POST", f"/api/me/{change}", body) == UNCONFIRMED
        stranger = await refusal(provider, member, "stranger", purpose="confirm")
        assert stranger == (403, "provider_not_yours")

        await provider.enter(member, "keyless", purpose="confirm")
        assert await failure(elsewhere, "POST", "/api/me/delete", {}) == UNCONFIRMED
        await member.post("/api/me/email", body)
        assert "/confirm#" in await mailbox.link("keyless@example.org")
    await member.post("/api/me/password", body)
    assert await failure(member, "POST", UNLINK, {}) == (403, "wrong_password")
    await member.post(UNLINK, {"password": PASSWORD})
    await site.visitor().login("keyless")


@sqlite_only
async def test_a_password_reset_drops_links_and_a_change_keeps_them(site, provider):
    owner, intruder = await site.member(connect=False), site.visitor()
    await provider.enter(owner, "intruder", purpose="link", password=PASSWORD)
    await owner.post("/api/me/password", {"password": PASSWORD, "new_password": PASSWORD})
    verdict, state = await provider.visit(intruder, "intruder")
    assert verdict["status"] == "known"

    await site.run(links.store_link, await site.user_id(owner), "reset", "mailed", None)
    await owner.post("/api/auth/reset", {"token": "mailed", "password": PASSWORD})
    assert await failure(intruder, "POST", FINISH, {"state": state}) == (422, "username_needed")
    assert (await owner.get("/api/me/providers"))["providers"][0]["linked_as"] is None


async def test_a_deleted_account_leaves_no_link(site, provider):
    member = await provider.enter(site.visitor(), "leaver", "Leaver")
    await member.post("/api/me/delete", {})
    assert await site.database.sql("SELECT * FROM provider_links") == []
    assert (await provider.enter(site.visitor(), "leaver", "Returner")).username == "Returner"


@sqlite_only
async def test_discords_flow_and_two_providers_with_the_same_id(new_steps, provider, monkeypatch):
    """The mock stands at Discord's endpoints, and answers with a user as Discord documents it."""
    paths = {"authorize": "/oauth2/authorize", "token": "/oauth2/token", "user": "/userinfo"}
    endpoints = replace(providers._DISCORD, **{k: provider.url + v for k, v in paths.items()})
    monkeypatch.setattr(providers, "_DISCORD", endpoints)
    site = await new_steps(**provider.settings, discord_client_id="1", discord_client_secret="2")
    provider.describe("8035", id="8035", username="inky")
    member = site.visitor()
    url = (await member.post(f"{PROVIDERS}/discord/start", {}))["url"]
    assert query_of(url)["scope"] == "identify"
    assert query_of(url)["redirect_uri"] == f"{site.url}/login/discord"
    assert await failure(member, "POST", RETURN, provider.answer(url, "8035")) == EXPIRED
    assert (await provider.visit(member, "8035", "discord"))[0]["suggested_name"] == "inky"
    await provider.enter(member, "8035", "Inky", "discord")

    assert (await provider.visit(site.visitor(), "8035"))[0]["status"] == "unknown"
    await provider.enter(member, "8035", purpose="link")
    # A link to an issuer that the host has since replaced is no way in.
    await site.database.sql(
        "INSERT INTO provider_links SELECT 'https://gone.test', '1', id, '', 0 FROM users"
    )
    await member.post("/api/me/providers/discord/unlink", {})
    assert await failure(member, "POST", UNLINK, {}) == (409, "last_way_in")


@sqlite_only
async def test_googles_flow_takes_both_spellings_of_its_issuer(new_steps, provider, monkeypatch):
    """The mock stands at Google's address, and signs ID tokens in the name of `issuer`."""
    monkeypatch.setattr(providers, "_GOOGLE_ISSUER", provider.url)
    site = await new_steps(google_client_id="1", google_client_secret="2")
    provider.describe("1076", name="Inky")
    for issuer, audience, status in (
        ("https://id.example.test", "1", "failed"),
        ("https://accounts.google.com", "another site", "failed"),
        ("accounts.google.com", "1", "unknown"),
        ("https://accounts.google.com", "1", "unknown"),
    ):
        claims = {"iss": issuer, "aud": audience}
        monkeypatch.setattr(OpenIDCode, "get_client_claims", lambda *_, claims=claims: {**claims})
        verdict, _ = await provider.visit(site.visitor(), "1076", "google")
        assert verdict["status"] == status, claims
    member = await provider.enter(site.visitor(), "1076", verdict["suggested_name"], "google")
    assert (await provider.enter(site.visitor(), "1076", None, "google")).username == "Inky"

    asked = query_of(
        (await member.post(f"{PROVIDERS}/google/start", {"purpose": "confirm"}))["url"]
    )
    assert (asked["scope"], asked["prompt"]) == ("openid profile", "select_account")
    assert asked["redirect_uri"] == f"{site.url}/login/google"


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"DISCORD_CLIENT_ID": "1"}, "also needs CUTTLE_DISCORD_CLIENT_SECRET"),
        ({"GOOGLE_CLIENT_SECRET": "1"}, "also needs CUTTLE_GOOGLE_CLIENT_ID"),
        ({"OIDC_CLIENT_ID": "1", "OIDC_CLIENT_SECRET": "1"}, "also needs CUTTLE_OIDC_ISSUER"),
        ({"OIDC_ISSUER": "http://id.example.test"}, "must start with https://"),
    ],
)
def test_a_provider_that_is_half_set_up_is_named(monkeypatch, settings, complaint):
    for name, value in settings.items():
        monkeypatch.setenv(f"CUTTLE_{name}", value)
    with pytest.raises(SetupError, match=complaint):
        load_settings()


@pytest.mark.parametrize("ending", ["", "/", "/.well-known/openid-configuration"])
def test_an_issuer_is_the_same_however_it_was_copied(monkeypatch, ending):
    for name in (
        "OIDC_CLIENT_ID",
        "OIDC_CLIENT_SECRET",
        "GOOGLE_CLIENT_ID",
        "GOOGLE_CLIENT_SECRET",
    ):
        monkeypatch.setenv(f"CUTTLE_{name}", "1")
    monkeypatch.setenv("CUTTLE_OIDC_ISSUER", f"https://id.example.test/club{ending}")
    issuers = [each.issuer for each in providers.configured_providers(load_settings())]
    assert issuers == ["https://accounts.google.com", "https://id.example.test/club"]
