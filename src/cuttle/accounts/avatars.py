"""A member's avatar: one of the deck's creatures and a colour, stored as `crab_pirate:kelp`."""

from typing import Literal

from cuttle.accounts.users import lock_actor, update_user
from cuttle.db.transaction import Transaction

# The client draws these, from static/src/assets/creatures.svg and ui/avatars.ts.
Creature = Literal[
    "crab",
    "crab_pirate",
    "crab_dandy",
    "octopus",
    "octopus_queen",
    "octopus_rose",
    "cuttlefish",
    "cuttlefish_king",
    "cuttlefish_glasses",
]
Colour = Literal["coral", "amber", "kelp", "lagoon", "ocean", "violet", "rose"]


def set_avatar(tx: Transaction, user_id: int, choice: tuple[Creature, Colour] | None) -> None:
    """With None, the member's initial is shown again."""
    lock_actor(tx, user_id)
    update_user(tx, user_id, avatar=choice and ":".join(choice))
