"""What the server writes into the head of every page: its title, its preview and the club."""

import json
import re
from collections.abc import Mapping
from dataclasses import asdict
from html import escape

from cuttle.club.details import ClubDetails
from cuttle.i18n import text
from cuttle.web.previews import Preview

_TITLE = re.compile(r"<title>.*?</title>")
_NOSCRIPT = re.compile(r"(?<=<noscript>).*?(?=</noscript>)")


def with_head(
    page: str, preview: Preview, club: ClubDetails, facts: Mapping[str, object], origin: str
) -> str:
    """`facts` reach the client's `site`, beside the club."""
    properties = {
        "og:site_name": club.name,
        "og:type": "website",
        "og:title": preview.title,
        "og:description": preview.description,
        "og:image": f"{origin}/preview.png",
        "twitter:card": "summary_large_image",
    }
    names = {
        "description": preview.description,
        "cuttle-site": json.dumps({"club": asdict(club), **facts}),
    }
    tags = [
        f"<title>{escape(preview.title)}</title>",
        *(f'<meta name="{key}" content="{escape(each)}">' for key, each in names.items()),
        *(f'<meta property="{key}" content="{escape(each)}">' for key, each in properties.items()),
    ]
    page = _NOSCRIPT.sub(lambda _: escape(text("page.noscript")), page)
    return _TITLE.sub("", page).replace("<!--preview-->", "".join(tags))
