"""Each player's summary of a reviewed game"""

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    pass
