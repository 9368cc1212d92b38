"""What the server writes into the head of every page: its title, its preview and the club."""

import json
import re
from dataclasses import asdict
from html import escape

from cuttle.club.details import ClubDetails
from cuttle.web.previews import Preview

_TITLE = re.compile(r"<title>.*?</title>")


def with_head(
    page: str, preview: Preview, club: ClubDetails, ranked_rules: str, origin: str
) -> str:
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
        "cuttle-site": json.dumps({"club": asdict(club), "ranked_rules": ranked_rules}),
    }
    tags = [
        f"<title>{escape(preview.title)}</title>",
        *(f'<meta name="{key}" content="{escape(text)}">' for key, text in names.items()),
        *(f'<meta property="{key}" content="{escape(text)}">' for key, text in properties.items()),
    ]
    return _TITLE.sub("", page).replace("<!--preview-->", "".join(tags))
