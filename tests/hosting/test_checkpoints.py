"""The write-ahead log reaches the database without a request's help, and stays short."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from fleetsearch.server import checkpoints
from tests.hosting.remote import remote_player


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.sqlite3"


@pytest.fixture
def writer(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("CREATE TABLE moves (cell)")
        connection.execute("PRAGMA journal_mode=WAL")
        yield connection


def write_moves(writer):
    writer.executemany("INSERT INTO moves VALUES (?)", [["A1"]] * 20)


def rows_without_the_log(file, table):
    with closing(sqlite3.connect(shutil.copy(file, f"{file}.copy"))) as copy:
        return copy.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_the_log_is_written_out_and_then_used_again_from_its_start(file, writer):
    log = file.with_name(f"{file.name}-wal")
    write_moves(writer)
    size = log.stat().st_size
    assert rows_without_the_log(file, "moves") == 0
    checkpoints.checkpoint(file)
    assert rows_without_the_log(file, "moves") == 20
    write_moves(writer)
    assert log.stat().st_size == size


def test_a_long_read_only_puts_it_off(file, writer):
    write_moves(writer)
    with closing(sqlite3.connect(file, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM moves").fetchall()
        write_moves(writer)
        checkpoints.checkpoint(file)
        assert rows_without_the_log(file, "moves") < 40
    checkpoints.checkpoint(file)
    assert rows_without_the_log(file, "moves") == 40


def test_with_no_log_nothing_is_opened(file):
    checkpoints.checkpoint(file)
    assert list(file.parent.iterdir()) == []


def test_a_failure_is_logged_and_tried_again(file, monkeypatch, caplog):
    endings = iter([OSError("No space left"), sqlite3.OperationalError("I/O error"), SystemExit()])

    def checkpoint(database):
        raise next(endings)

    monkeypatch.setattr(checkpoints, "checkpoint", checkpoint)
    monkeypatch.setattr(checkpoints, "EVERY_SECONDS", 0.001)
    with pytest.raises(SystemExit):
        checkpoints.checkpoint_for_ever(file)
    assert caplog.text.count("will be tried again") == 2


@pytest.mark.slow
def test_a_server_writes_a_game_out_unasked(site):
    file = site.data_dir / "fleetsearch.sqlite3"
    with site.serve() as server:
        remote_player(server).start()
        give_up_at = time.monotonic() + 6 * checkpoints.EVERY_SECONDS
        # Between two turns, so that the copy is not made while the file changes.
        while True:
            every = checkpoints.EVERY_SECONDS
            time.sleep(every - (time.time() - every / 2) % every)
            if rows_without_the_log(file, "django_session"):
                break
            assert time.monotonic() < give_up_at
