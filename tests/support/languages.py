"""The client's words in each language, and what is wrong with how a page shows them."""

import json
from functools import cache

from tests.support.programs import ROOT

FAULTS = r"""keys => {
    const found = [], known = new Set(keys);
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const labelled = [...document.querySelectorAll('[aria-label], [title], [placeholder]')];
    const texts = labelled.flatMap((each) => [each.ariaLabel, each.title, each.placeholder]);
    while (walker.nextNode()) {
        const node = walker.currentNode, text = node.data.trim(), parent = node.parentElement;
        if (!text || parent.closest('noscript, svg, option, code, pre')) continue;
        texts.push(text);
        if (!parent.checkVisibility({visibilityProperty: true, opacityProperty: true})) continue;
        const range = document.createRange();
        range.selectNodeContents(node);
        const {left, right, width} = range.getBoundingClientRect();
        let fault = left < -1 || right > innerWidth + 1 ? 'is off the screen' : '';
        for (let box = parent; box && box !== document.body; box = box.parentElement) {
            const style = getComputedStyle(box), edges = box.getBoundingClientRect();
            if (['inline', 'contents'].includes(style.display)) continue;
            const hidden = edges.width <= 1, scrolls = /auto|scroll/.test(style.overflowX);
            const sideways = scrolls && !box.matches('dialog, dialog > *');
            if (hidden || sideways || style.textOverflow === 'ellipsis') { fault = ''; break; }
            const placed = /absolute|fixed/.test(style.position);
            const bounds =
                placed || style.overflowX !== 'visible' || box.matches('button, a, label, td, th');
            if (bounds && (left < edges.left - 2 || right > edges.right + 2))
                fault ||= `spills out of its <${box.localName}>`;
            if (placed && !fault) break;
        }
        if (fault && width) found.push(`“${text}” ${fault}`);
    }
    for (const text of texts.filter(Boolean))
        if (known.has(text) || /\{\w+[:|}]|\bundefined\b|\bNaN\b/.test(text))
            found.push(`“${text}” is not filled in`);
    if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
        found.push('the page scrolls sideways');
    return [...new Set(found)];
}"""


@cache
def client_catalogue(language):
    files = (ROOT / "static/src/i18n" / language).glob("*.json")
    return {key: each for file in files for key, each in json.loads(file.read_bytes()).items()}


def words(language, key):
    return client_catalogue(language).get(key) or client_catalogue("en")[key]


async def text_faults(page):
    """Text that overflows, and keys or placeholders that show."""
    await page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return await page.evaluate(FAULTS, list(client_catalogue("en")))
