"""No checkpoint can meet a commit, and the log stays short all the same."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from fleetsearch import sqlite
from tests.hosting.remote import remote_player
from tests.hosting.test_serve import eventually

FILL_THE_LOG = f"CREATE TABLE ballast AS SELECT zeroblob({2 * sqlite.LONGEST_LOG})"


@pytest.fixture
def path(tmp_path):
    """A database that is open, with a long log."""
    with sqlite.connect(tmp_path / "games") as database:
        database.executescript(f"PRAGMA journal_mode=WAL; {FILL_THE_LOG}")
        yield tmp_path / "games"


def has_had_checkpoint(path):
    return path.stat().st_size > sqlite.LONGEST_LOG


def test_a_commit_makes_no_checkpoint(path):
    assert sqlite.log_size(path) > sqlite.LONGEST_LOG
    assert not has_had_checkpoint(path)


def test_nobody_can_commit_as_a_checkpoint_begins(path, monkeypatch):
    connect, refusals = sqlite.connect, []

    def try_to_commit(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(path, timeout=0)) as other:
                try:
                    other.execute("CREATE TABLE late (move)")
                except sqlite3.OperationalError as error:
                    refusals.append(str(error))

    @contextmanager
    def watched(*arguments):
        with connect(*arguments) as database:
            database.set_trace_callback(try_to_commit)
            yield database

    monkeypatch.setattr(sqlite, "connect", watched)
    sqlite.checkpoint(path)
    assert refusals == ["database is locked"]
    assert has_had_checkpoint(path)


def test_no_checkpoint_begins_while_another_connection_writes(path, caplog):
    with sqlite.connect(path) as writer:
        writer.execute("BEGIN IMMEDIATE")
        sqlite.checkpoint(path)
    assert not has_had_checkpoint(path)
    assert caplog.text == ""


@pytest.mark.slow
def test_a_server_cuts_a_long_log_back(site):
    path = site.data_dir / "fleetsearch.sqlite3"
    with site.serve() as server, sqlite.connect(path) as database:
        player = remote_player(server)
        player.start()
        database.execute(FILL_THE_LOG)
        eventually(
            lambda: player.press("Arrange fleet") and sqlite.log_size(path) <= sqlite.LONGEST_LOG
        )
        assert has_had_checkpoint(path)
