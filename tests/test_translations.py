"""Every translation against the English, and the server's English against its code."""

import ast
import json
import re
from pathlib import Path

import pytest

import cuttle
from cuttle.i18n import catalogue, languages
from scripts.check_translation import faults_in, message_faults, report, translations

CARDS = {"one": "1 card for {name}", "other": "{count} cards for {name}"}
UKRAINIAN = dict.fromkeys(("one", "few", "many", "other"), "{name}: {count}")


def test_every_translation_is_whole_and_matches_the_english():
    assert ["en", *translations()] == languages()
    faults = [line for language in ["en", *translations()] for line in report(language, [])]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("english", "message", "fault"),
    [
        ("Hello {name}", "Hi", "'other' lacks {name}"),
        ("Hello", "Hi {name}", "{name} is not in the English"),
        ("Hello {name}", "{name} }", "has a stray brace"),
        ("Hello", " ", "is empty, or is not text"),
        ("In {seconds:duration}", "{seconds}", "'other' lacks {seconds:duration}"),
        ("See [rules](/rules)", "[x](/x)", "differs in its links, *, | or list items"),
        ("Take {card:the}", "{card:gen}", "card.name.A has no form 'gen'"),
        ("Take {card:the}", "{card} {card|f=a|other=b}", "no card has the gender 'f'"),
        ("{n} points", "{n} {n|one=a|few=b|other=c}", "{n|…} lacks the plural form 'many'"),
        (CARDS, {**UKRAINIAN, "one": "{name}: 1"}, "'one' lacks {count}"),
        (CARDS, {k: v for k, v in UKRAINIAN.items() if k != "few"}, "lacks the plural form 'few'"),
        (CARDS, {**UKRAINIAN, "=1": "{name}"}, None),
        ("Take {card:the}", "{card:acc} {card|m=a|other=b}", None),
    ],
)
def test_a_mismatch_is_named(english, message, fault):
    ace = {"other": "туз", "acc": "туза", "gender": "m"}
    found = message_faults("a.b", english, {"a.b": message, "card.name.A": ace}, "uk")
    assert found == ([fault] if fault else [])


def test_missing_and_extra_keys_are_named(tmp_path):
    for language, area in {"en": {"a.b": "B"}, "de": {"a.c": "C"}}.items():
        (tmp_path / language).mkdir()
        (tmp_path / language / "a.json").write_text(json.dumps(area))
    assert [fault for _, fault in faults_in(tmp_path, "de")] == ["extra a.c", 'missing a.b: "B"']


def strings_in_the_source():
    """As patterns. An f-string counts if it starts as a key does."""
    for file in Path(cuttle.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Constant) and re.fullmatch(r"[\w.]+", str(node.value)):
                yield re.escape(str(node.value))
            elif isinstance(node, ast.JoinedStr) and node.values:
                parts = [getattr(each, "value", None) for each in node.values]
                if isinstance(parts[0], str) and re.match(r"(?!error\.$)\w+[._]", parts[0]):
                    yield "".join(re.escape(x) if isinstance(x, str) else ".+" for x in parts)


def test_the_server_uses_every_message():
    written = re.compile(rf"(error\.(rate_limited\.)?)?({'|'.join(set(strings_in_the_source()))})")
    assert [key for key in catalogue() if not written.fullmatch(key)] == []
