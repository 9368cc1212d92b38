"""The language that a player reads: the one that they chose, or else their browser's."""

from sqlalchemy import Connection, select, update

from cuttle.accounts.tables import users
from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid
from cuttle.i18n import languages


def checked_language(typed: str) -> str:
    language = typed.strip().lower().partition("-")[0]
    if language not in languages():
        raise Invalid("language_unknown", languages=", ".join(languages()))
    return language


def set_language(tx: Transaction, user_id: int, language: str, chosen: bool) -> None:
    lock_players(tx, user_id)
    own = update(users).where(users.c.id == user_id, users.c.kind != "deleted")
    tx.conn.execute(own.values(language=language, language_chosen=chosen))


def language_of(conn: Connection, user_id: int | None) -> str | None:
    """None until one of their pages has said."""
    language: str | None = conn.scalar(select(users.c.language).filter_by(id=user_id))
    return language
