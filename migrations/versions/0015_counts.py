"""Counts kept for the leaderboard and the lobby"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _count(row: str, players: int) -> str:
    near = f"CAST({row}.rating / 4 AS INTEGER)"
    band = f"{near} - CASE WHEN {near} * 4 > {row}.rating THEN 1 ELSE 0 END"
    source = "FROM ratings" if row == "ratings" else ""
    return (
        "INSERT INTO rating_bands (band, players) "
        f"SELECT {band}, {players} {source} WHERE {row}.ranked_until > 0;"
    )


def _add_trigger(event: str, body: str) -> None:
    name = f"count_bands_on_{event.split()[0].lower()}"
    trigger = f"CREATE TRIGGER {name} AFTER {event} ON ratings FOR EACH ROW"
    if op.get_bind().dialect.name == "sqlite":
        op.execute(f"{trigger} BEGIN {body} END")
        return
    op.execute(
        f"CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN {body} RETURN NULL; END $$"
    )
    op.execute(f"{trigger} EXECUTE FUNCTION {name}()")


def upgrade() -> None:
    op.create_table(
        "rating_bands",
        sa.Column("id", ID, nullable=False),
        sa.Column("band", sa.Integer(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_rating_bands"),
    )
    op.execute(_count("ratings", 1))
    _add_trigger("INSERT", _count("NEW", 1))
    _add_trigger("UPDATE OF rating, ranked_until", _count("OLD", -1) + _count("NEW", 1))
    _add_trigger("DELETE", _count("OLD", -1))
    op.create_index("ix_ratings_ranked_until_rated_at", "ratings", ["ranked_until", "rated_at"])

    online = sa.Column("online", sa.Integer(), nullable=False, server_default="0")
    op.add_column("heartbeat", online)
    op.add_column("seats", sa.Column("created_at", sa.Double(), nullable=False, server_default="0"))
    op.execute("UPDATE seats SET created_at = (SELECT created_at FROM games WHERE id = game_id)")
    op.drop_index("ix_seats_slot", "seats")
    op.create_index("ix_seats_slot_created_at", "seats", ["slot", "created_at"])

    between = sa.text("status = 'over' AND deadline IS NOT NULL")
    for player in ("player0_id", "player1_id"):
        name = f"ix_games_between_{player}"
        op.create_index(name, "games", [player], postgresql_where=between, sqlite_where=between)
