"""Connections, transactions, table metadata and migrations."""
