"""Organisers, the club's details, avatars, nicknames and rivalries"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "users", sa.Column("organiser", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("users", sa.Column("avatar", sa.Text()))
    op.add_column("users", sa.Column("nickname_until", sa.Double()))
    op.create_table(
        "club",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("line", sa.Text()),
        sa.Column("chat_url", sa.Text()),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_club"),
    )
    op.add_column("results", sa.Column("series_result", sa.Text()))
    _mark_series_won()
    op.create_index(
        "ix_results_rivalry",
        "results",
        ["user_id", "opponent_id", "id", "result", "category", "series_result"],
    )


def _mark_series_won() -> None:
    """The row of a series' last game is the only one of them that names its winner."""
    games = sa.table(
        "games", *map(sa.column, ("id", "source", "player0_id")), sa.column("series", sa.JSON())
    )
    results = sa.table("results", *map(sa.column, ("game_id", "user_id", "series_result")))
    winner = games.c.series["winner"].as_integer()
    decided = sa.select(games.c.id).where(
        games.c.source == "challenge",
        games.c.series["best_of"].as_integer() >= 3,
        winner.is_not(None),
    )
    seat = sa.case((results.c.user_id == games.c.player0_id, 0), else_=1)
    result = sa.select(sa.case((seat == winner, "win"), else_="loss")).where(
        games.c.id == results.c.game_id
    )
    op.execute(
        sa.update(results)
        .where(results.c.game_id.in_(decided))
        .values(series_result=result.scalar_subquery())
    )
