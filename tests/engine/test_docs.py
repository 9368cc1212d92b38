import doctest
from pathlib import Path


def test_the_examples_in_the_engine_page_run():
    page = Path(__file__).parents[2] / "docs/engine.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)
