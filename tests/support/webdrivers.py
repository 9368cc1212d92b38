"""Firefox and WebKit, by Selenium: Playwright drives only its own builds of them."""

import os
from contextlib import contextmanager

import pytest
from selenium import webdriver

from tests.support import programs
from tests.support.service import HOST, Service


def _program(name):
    return programs.find(name) or pytest.skip(programs.advice(name))


class _Driver(Service):
    def __init__(self, *command):
        super().__init__()
        self._command = command

    def command(self):
        return [*self._command, f"--host={HOST}", f"--port={self.port}"]

    def popen_options(self):
        return {"env": {**os.environ, "HOME": str(self.folder), "TMPDIR": str(self.folder)}}


@contextmanager
def _browser(driver, options):
    with driver:
        browser = webdriver.Remote(f"http://{HOST}:{driver.port}", options=options)
        try:
            browser.set_window_size(1366, 768)
            yield browser
        finally:
            browser.quit()


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = str(_program("firefox"))
    options.add_argument("-headless")
    return _browser(_Driver(_program("geckodriver")), options)


def webkit():
    """The driver starts WebKitGTK's MiniBrowser, which has no headless mode."""
    screen = (_program("xvfb"), "--auto-servernum", "--server-args=-screen 0 1400x900x24")
    return _browser(_Driver(*screen, _program("webkit")), webdriver.WebKitGTKOptions())
