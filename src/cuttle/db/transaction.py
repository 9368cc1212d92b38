"""What a step of a use case is given: a connection, the time, and a place to note its news."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import Connection


class Moment(NamedTuple):
    """One instant, in seconds, on the two clocks that the site keeps.

    Deadlines are in `site` time, which stands still while the site is down. Dates are in `wall`
    time, since the Unix epoch. Both follow the database's clock.
    """

    site: float
    wall: float

    def date_of(self, site_time: float) -> float:
        """When a deadline will come, if there is no outage before it."""
        return self.wall + site_time - self.site


@dataclass(slots=True)
class News:
    """Whose sockets should hear of a transaction, once it is committed."""

    users: set[int] = field(default_factory=set)
    topics: defaultdict[str, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))
    """By kind of topic, the new version of each id."""


@dataclass(frozen=True, slots=True)
class Transaction:
    conn: Connection
    now: Moment
    news: News = field(default_factory=News)
    events: deque[object] = field(default_factory=deque)
    touched: set[tuple[str, str]] = field(default_factory=set)

    def tell(self, *user_ids: int | None) -> None:
        """Note that something changed which these users' pages show."""
        self.news.users.update(each for each in user_ids if each is not None)

    def record(self, event: object) -> None:
        """Note what happened, for the listeners, which run after the step and before the commit."""
        self.events.append(event)

    def touch(self, topic: str, topic_id: str) -> None:
        """Note that a topic changed. Its version rises at the commit."""
        self.touched.add((topic, topic_id))
