"""A running server's database, from outside the server."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg


@contextmanager
def direct_connection(server):
    if url := server.env["DATABASE_URL"]:
        connection = psycopg.connect(url, autocommit=True)
    else:
        path = Path(server.env["YANIV_DATA_DIR"], "yaniv.sqlite3")
        connection = sqlite3.connect(path, isolation_level=None, timeout=60)
    with closing(connection):
        yield connection


def delete_rows(connection, tables):
    for statement in ("BEGIN", *(f"DELETE FROM {table}" for table in tables), "COMMIT"):
        connection.execute(statement)


def every_row(connection, tables):
    return {
        table: connection.execute(f"SELECT * FROM {table} ORDER BY 1, 2").fetchall()
        for table in tables
    }
