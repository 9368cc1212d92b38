"""Draw the link preview and the home-screen icons in public/ from a running site.

Usage: python scripts/render_images.py http://127.0.0.1:8000
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

PUBLIC = Path(__file__).parent.parent / "public"
POSTER_STYLE = """
    header nav, .account, .start { display: none !important }
    .sea { background: var(--water) !important }
    .bar { position: relative; top: 64px; z-index: 1; padding-left: 44px !important }
    .brand { scale: 1.7; transform-origin: left }
    .hero { height: 580px; padding: 10px 20px 60px 44px !important }
    .words { padding-top: 70px }
    h1 { font-size: 70px !important }
    .words p { font-size: 24px !important }
"""
# The mark stays inside the middle four fifths, which is all that a masked icon shows.
ICON_PAGE = """
    <body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #0b353f">
    <img src="{mark}" style="width: 72vw">
"""


def draw_preview(page: Page) -> None:
    page.set_viewport_size({"width": 1200, "height": 630})
    page.add_style_tag(content=POSTER_STYLE)
    page.screenshot(path=PUBLIC / "preview.png")


def draw_icons(page: Page) -> None:
    page.set_content(ICON_PAGE.format(mark=page.locator(".brand img").get_attribute("src")))
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=PUBLIC / f"icon-{size}.png")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(bypass_csp=True, reduced_motion="reduce")
        page.goto(sys.argv[1], wait_until="networkidle")
        draw_preview(page)
        draw_icons(page)
