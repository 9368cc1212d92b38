"""The whole schema. Importing a feature's tables adds them to the shared metadata."""

from cuttle.db.schema import metadata

__all__ = ["metadata"]
