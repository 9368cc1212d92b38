"""The server's catalogue, against the code that uses it."""

import ast
import json
from pathlib import Path
from string import Formatter

import cuttle
from cuttle import errors
from cuttle.accounts import limits
from cuttle.errors import Refusal, TooSoon
from cuttle.i18n import FOLDER, catalogue, languages, text

REFUSALS = ("Refusal", "Invalid", "Unauthenticated", "Forbidden", "TooSoon", "NotFound")


def refusals_in_the_source():
    for file in Path(cuttle.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            called = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if called in REFUSALS and isinstance(node.args[0], ast.Constant):
                yield getattr(errors, called), node.args[0].value, {k.arg for k in node.keywords}


def test_every_refusal_has_a_message_with_the_same_placeholders():
    found = list(refusals_in_the_source())
    assert len(found) > 60
    for kind, name, params in found:
        message = catalogue()[f"error.{'not_found.' * (kind is errors.NotFound)}{name}"]
        message = message["other"] if isinstance(message, dict) else message
        placeholders = {field for _, field, *_ in Formatter().parse(message) if field}
        assert placeholders - {"seconds"} == params - {"seconds"}, name


def test_no_key_is_in_two_files():
    for language in languages():
        files = (FOLDER / language).glob("*.json")
        keys = [key for file in files for key in json.loads(file.read_bytes())]
        assert sorted(keys) == sorted(catalogue(language))


def test_every_limit_has_a_message():
    names = [each.name for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert names
    assert [name for name in names if f"error.rate_limited.{name}" not in catalogue()] == []


def test_a_refusal_keeps_its_code_and_message_beside_its_key():
    refusal = Refusal("already_playing.other", name="{north}")
    assert (refusal.code, refusal.key) == ("already_playing", "error.already_playing.other")
    assert refusal.params == {"name": "{north}"}
    assert refusal.message == "{north} is in another game."


def test_durations_are_rounded_up():
    assert TooSoon("too_early", 0.2).message.endswith("Try again in a second.")
    assert text("error.too_early", seconds=121).endswith("Try again in 3 minutes.")
