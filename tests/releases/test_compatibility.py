"""The checkers themselves: each kind of break is found, and each kind of addition passes."""

import copy
import json
import operator

import pytest

from tests.releases import stored
from tests.releases.compatibility import broken_promises, changed_answers

RELEASED = stored.read("1.0.0", "surface.json")
GONE = object()
TEXT = {"type": "string"}
SCHEMAS = "openapi components schemas"
SEARCH = "openapi paths /api/leaderboard get parameters"
SERVE = "commands cuttle_serve accepts"
SETTINGS = "settings environment accepts"
NEW_STATE = "python cuttle.engine.State.new accepts"


def faults_after(path, value):
    """`path` is keys between spaces. A last key of + appends to a list."""
    current = holder = copy.deepcopy(RELEASED)
    *keys, last = (key.replace("cuttle_", "cuttle ") for key in path.split())
    for key in keys:
        holder = holder[int(key) if isinstance(holder, list) else key]
    if value is GONE:
        del holder[int(last) if isinstance(holder, list) else last]
    elif last == "+":
        holder.append(value)
    else:
        holder[last] = value
    return broken_promises(RELEASED, current)


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("openapi paths /api/lobby", GONE, "GET /api/lobby has gone"),
        ("openapi paths /api/me get operationId", "myself", "its operation id was me"),
        (f"{SCHEMAS} Me properties guest", GONE, "Me.guest has gone"),
        (f"{SCHEMAS} Me properties guest", TEXT, "Me.guest was boolean, and is string"),
        (f"{SCHEMAS} Me required 0", GONE, "Me.username may now be absent"),
        (f"{SCHEMAS} Me properties notices items", TEXT, "Me.notices[] was object, and is string"),
        (
            f"{SCHEMAS} Me properties username",
            {"anyOf": [TEXT, {"type": "null"}]},
            "Me.username was string, and is string or null",
        ),
        (f"{SCHEMAS} View properties scrap", GONE, "View.scrap has gone"),
        (f"{SCHEMAS} Snapshot properties status enum +", "paused", "has gained 'paused'"),
        (f"{SCHEMAS} Snapshot properties status enum", GONE, "is no longer one of"),
        (f"{SCHEMAS} Credentials required +", "email", "Credentials.email is now required"),
        (f"{SCHEMAS} Credentials additionalProperties", False, "now refuses unknown keys"),
        (f"{SCHEMAS} Credentials properties username maxLength", 9, "has fallen to 9"),
        (f"{SCHEMAS} Credentials properties username pattern", "a", "must now match a"),
        (f"{SCHEMAS} GamePhrase properties phrase enum 0", GONE, "has lost 'hello'"),
        (f"{SCHEMAS} NewChallenge properties best_of default", 3, "its default was 1, and is 3"),
        (f"{SEARCH} 0", GONE, "query page has gone"),
        (f"{SEARCH} 0 required", True, "query page is now required"),
        ("events game:hint", GONE, "game:hint has gone"),
        ("events game:join accepts properties sender enum 1", GONE, "has lost 'signed out'"),
        ("commands cuttle_backup", GONE, "cuttle backup has gone"),
        (f"{SERVE} properties --port", GONE, "--port has gone"),
        (f"{SERVE} properties --workers minimum", 2, "its minimum has risen to 2"),
        (f"{SERVE} required +", "--key", "--key is now required"),
        (f"{SETTINGS} properties CUTTLE_BOT_PACE", GONE, "CUTTLE_BOT_PACE has gone"),
        (f"{SETTINGS} properties CUTTLE_RANKED_CLOCK default", "60+0", "its default was '300+5'"),
        ("python cuttle.bots.Observation.sample", GONE, "Observation.sample has gone"),
        ("python cuttle.engine.IllegalMove facts", {}, "its base class was ValueError"),
        (f"{NEW_STATE} properties seed", GONE, "State.new.seed has gone"),
        (f"{NEW_STATE} properties seed type", "bytes", "seed was str, and is bytes"),
    ],
)
def test_a_break_is_found(path, value, fault):
    faults = faults_after(path, value)
    assert any(fault in each for each in faults), faults


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("openapi paths /api/new", {"get": {"operationId": "new", "responses": {}}}),
        ("openapi paths /api/me get description", "Other words."),
        (f"{SCHEMAS} New", TEXT),
        (f"{SCHEMAS} Me properties new", TEXT),
        (f"{SCHEMAS} Snapshot required +", "away"),
        (f"{SCHEMAS} Snapshot properties rated_reason enum +", "new"),
        (f"{SCHEMAS} Credentials properties new", TEXT),
        (f"{SCHEMAS} Credentials required 0", GONE),
        (f"{SCHEMAS} Credentials properties username", {"anyOf": [TEXT, {"type": "null"}]}),
        (f"{SCHEMAS} GamePhrase properties phrase enum +", "new"),
        (f"{SEARCH} +", {"in": "query", "name": "new", "schema": TEXT}),
        ("events game:new", {}),
        ("events game:hint accepts properties sender enum +", "signed out"),
        (f"{SERVE} properties --new", TEXT),
        (f"{SERVE} properties --workers maximum", 1000),
        (f"{SETTINGS} properties CUTTLE_NEW", TEXT),
        ("python cuttle.bots.new", {}),
        (f"{NEW_STATE} properties new", TEXT),
    ],
)
def test_an_addition_passes(path, value):
    assert faults_after(path, value) == []


def test_a_renamed_schema_is_found_though_its_shape_is_the_same():
    text = json.dumps(RELEASED).replace('"Cooldown":', '"Pause":').replace("/Cooldown", "/Pause")
    assert broken_promises(RELEASED, json.loads(text)) == [
        "Dossier.cooldown was Cooldown, and is Pause",
        "Me.cooldown was Cooldown, and is Pause",
        "schema Cooldown has gone",
    ]


def test_an_answer_may_gain_keys_and_nothing_else():
    def changes(current):
        released = {"games": [{"ply": 2}]}
        return list(changed_answers(released, current, lambda _, *pair: operator.eq(*pair)))

    assert changes({"games": [{"ply": 2, "new": 1}], "new": 1}) == []
    assert changes({"games": [{"ply": 3}]}) == ["games[0].ply was 2, and is 3"]
    assert changes({"games": [{}]}) == ["games[0].ply has gone"]
    assert changes({"games": []}) == ["games had 1 items, and has 0"]
    assert changes({"games": None}) == ["games was [{'ply': 2}], and is None"]


def test_redating_moves_dates_and_leaves_other_numbers():
    site = {
        "made_at": 1_800_000_000.2,
        "sql": "(1799999999.5,1.8e+09,'a1800000000','1800000000-x',1000000000,1500.25)",
        "answers": {"created_at": 1_799_999_999.5},
    }
    later = stored.redated(site, 1_900_000_000)
    assert (
        later["sql"] == "(1899999999.5,1900000000,'a1800000000','1800000000-x',1000000000,1500.25)"
    )
    assert later["answers"] == {"created_at": 1_899_999_999.5}
