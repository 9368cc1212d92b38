"""The metadata that every feature adds its tables to, and what differs between the databases."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from sqlalchemy import (
    ARRAY,
    JSON,
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Executable,
    ForeignKey,
    FunctionElement,
    Integer,
    MetaData,
    Row,
    Table,
    bindparam,
    literal,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared INTEGER.
Id = BigInteger().with_variant(Integer(), "sqlite")
Document = JSON(none_as_null=True)
AnyRow = Row[*tuple[Any, ...]]

_INSERTS: dict[str, type[postgresql.Insert | sqlite.Insert]] = {
    "postgresql": postgresql.Insert,
    "sqlite": sqlite.Insert,
}


def user_column(name: str = "user_id", *, nullable: bool = False, **options: Any) -> Column[int]:
    """A reference to a user, whose row goes when the user's does."""
    return Column(
        name, Id, ForeignKey("users.id", ondelete="CASCADE"), nullable=nullable, **options
    )


class _Among(FunctionElement[bool]):
    inherit_cache = True


@compiles(_Among)
def _spell_among(among: _Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(each, **options) for each in among.clauses)
    if compiler.dialect.name == "sqlite":
        return f"{column} IN (SELECT value FROM json_each({values}))"
    return f"{column} = ANY({values})"


def among(column: ColumnElement[Any]) -> ColumnElement[bool]:
    """Like IN, but cheaper for a long list, which goes whole as the parameter `ids`."""
    return _Among(column, bindparam("ids", type_=ARRAY(column.type).with_variant(JSON, "sqlite")))


def one_of(column: ColumnElement[str], values: Iterable[str]) -> ColumnElement[bool]:
    """IN for a fixed list, which SQLAlchemy would otherwise write out anew at each use."""
    return column.in_([literal(value) for value in values])


def upsert(conn: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause, on either database."""
    return _INSERTS[conn.dialect.name](table)


@cache
def _insert_or_skip(table: Table, dialect: str) -> Executable:
    return _INSERTS[dialect](table).on_conflict_do_nothing().returning(*table.primary_key)


def insert_new(conn: Connection, table: Table, **values: object) -> bool:
    """Insert a row unless a unique constraint forbids it, and say whether it went in."""
    return conn.execute(_insert_or_skip(table, conn.dialect.name), values).first() is not None
