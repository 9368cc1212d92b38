"""What a step of a use case is given: a connection, the time, and a place to note its news."""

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


@dataclass(slots=True)
class News:
    """Whose sockets should hear of a transaction, once it is committed."""

    users: set[int] = field(default_factory=set)
    games: dict[str, int] = field(default_factory=dict)  # id: version


@dataclass(frozen=True, slots=True)
class Transaction:
    conn: Connection
    now: Moment
    news: News = field(default_factory=News)

    def tell(self, *user_ids: int | None) -> None:
        """Note that something changed which these users' pages show."""
        self.news.users.update(each for each in user_ids if each is not None)
