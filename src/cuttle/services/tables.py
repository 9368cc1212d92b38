"""The whole schema. Importing a feature's tables adds them to the shared metadata."""

import cuttle.accounts.tables
import cuttle.club.tables
import cuttle.fairplay.tables
import cuttle.games.tables
import cuttle.lobby.tables
import cuttle.notifications.delivery_tables
import cuttle.notifications.tables
import cuttle.presence.tables
import cuttle.ratings.tables
import cuttle.runtime.tables
import cuttle.seasons.tables
import cuttle.social.tables  # noqa: F401
from cuttle.db.schema import metadata

__all__ = ["metadata"]
