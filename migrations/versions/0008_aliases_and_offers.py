"""Aliases, repeated requests, and offers that end."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _user_key(table: str, column: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], ["users.id"], name=name, ondelete="CASCADE")


def upgrade() -> None:
    op.add_column("mailed_links", sa.Column("sign_in_id", ID))
    op.add_column("games", sa.Column("draw_run", sa.JSON()))
    op.create_table(
        "aliases",
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("user_id", ID, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        _user_key("aliases", "user_id"),
        sa.PrimaryKeyConstraint("name_key", name="pk_aliases"),
    )
    op.create_index("ix_aliases_user_id", "aliases", ["user_id"])
    op.create_table(
        "repeated_requests",
        sa.Column("asker_id", ID, nullable=False),
        sa.Column("asked_id", ID, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("count", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        _user_key("repeated_requests", "asker_id"),
        _user_key("repeated_requests", "asked_id"),
        sa.PrimaryKeyConstraint("asker_id", "asked_id", "kind", name="pk_repeated_requests"),
    )
    op.create_index("ix_repeated_requests_asked_id", "repeated_requests", ["asked_id"])
    _offers()


def _offers() -> None:
    offers = op.create_table(
        "offers",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("user_id", ID, nullable=False),
        sa.Column("opponent_id", ID, nullable=False),
        sa.Column("live", sa.Boolean(), nullable=False),
        sa.Column("in_series", sa.Boolean(), nullable=False),
        sa.Column("deadline", sa.Double(), nullable=False),
        sa.Column("playing_id", ID),
        sa.Column("paused_until", sa.Double()),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_offers_game_id"),
        _user_key("offers", "user_id"),
        _user_key("offers", "opponent_id"),
        sa.PrimaryKeyConstraint("game_id", name="pk_offers"),
    )
    for column in ("user_id", "opponent_id"):
        op.create_index(f"ix_offers_{column}", "offers", [column])
    # An earlier offer's age is unknown, so it stands only while its player is at the table.
    unanswered = sa.text(
        "SELECT id, player0_id, player1_id, deadline, CAST(rematch AS TEXT) AS rematch FROM games"
        " WHERE player1_id IS NOT NULL AND CAST(rematch AS TEXT) LIKE '%true%'"
        " AND NOT EXISTS (SELECT 1 FROM games AS later WHERE later.previous_id = games.id)"
    )
    rows = []
    for game in op.get_bind().execute(unanswered):
        seat = json.loads(game.rematch)["offers"].index(True)
        players = (game.player0_id, game.player1_id)
        rows.append(
            {
                "game_id": game.id,
                "seat": seat,
                "user_id": players[seat],
                "opponent_id": players[1 - seat],
                "live": True,
                "in_series": game.deadline is not None,
                "deadline": 0.0,
            }
        )
    op.bulk_insert(offers, rows)
