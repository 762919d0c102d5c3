"""Which databases a start takes, and what it keeps before it changes one."""

import shutil
import sqlite3
import stat
from contextlib import closing

import psycopg
import pytest

from fleetsearch import schema
from tests.hosting.site import Site, assert_refused
from tests.hosting.test_old_saves import unpack

PASSWORD = b"kumquat marmalade"
WRONG_PASSWORD = """
INSERT INTO axes_accessattempt (
    username, user_agent, http_accept, path_info, attempt_time, get_data, post_data,
    failures_since_start
) VALUES ('{name}', '', '', '', '2000-01-01', '', '{data}', 1)
"""
FROM_THE_FUTURE = """
INSERT INTO django_migrations (app, name, applied) VALUES ('online', '9999_next', '2100-01-01')
"""
OURS = [("online", "0001_initial"), ("online", "0002_arrival")]
SHOP = ("shop", "0001_initial")


@pytest.mark.parametrize(
    ("applied", "later"),
    [
        (OURS, None),
        ([*OURS, ("online", "9999_next")], "online.9999_next"),
        ([("games", "9999_next"), *OURS], "games.9999_next"),
        ([*OURS, ("league", "0001_initial")], "league.0001_initial"),
        ([SHOP, *OURS], None),
    ],
)
def test_the_migrations_of_a_later_release(applied, later):
    assert schema.later_migration(applied) == later


@pytest.mark.parametrize(
    ("applied", "tables", "foreign"),
    [
        ([], [], None),
        ([], ["orders"], "orders"),
        ([SHOP], ["django_migrations", "shop_order"], "shop_order"),
        ([("games", "0001_initial")], ["games_tally", "games_score"], "games_score"),
        ([("auth", "0001_initial")], ["auth_group", "auth_user"], "auth_user"),
        ([("auth", "0001_initial")], ["auth_group", "auth_group_permissions"], None),
        ([SHOP, *OURS], ["online_match", "shop_order"], None),
    ],
)
def test_the_tables_of_another_program(applied, tables, foreign):
    assert schema.foreign_table(applied, tables) == foreign


@pytest.fixture
def old_site(site, tmp_path):
    """An earlier release was killed with passwords in a row, in free pages and in its log."""
    folder = tmp_path / "running"
    folder.mkdir()
    with closing(sqlite3.connect(unpack(folder), isolation_level=None)) as database:
        database.execute("PRAGMA secure_delete=OFF")
        database.execute(WRONG_PASSWORD.format(name="gone", data=PASSWORD.decode() * 100_000))
        database.executescript("DELETE FROM axes_accessattempt; PRAGMA journal_mode=WAL")
        database.execute(WRONG_PASSWORD.format(name="ada", data=PASSWORD.decode()))
        shutil.copytree(folder, site.data_dir)
    assert with_the_password(site) == {"fleetsearch.sqlite3", "fleetsearch.sqlite3-wal"}
    return site


def with_the_password(site):
    files = (path for path in site.data_dir.iterdir() if path.is_file())
    return {file.name for file in files if PASSWORD in file.read_bytes()}


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


@pytest.mark.slow
def test_an_upgrade_keeps_a_backup_and_leaves_no_password_in_any_file(old_site, tmp_path, capfd):
    with old_site.serve():
        assert with_the_password(old_site) == set()
    [backup] = old_site.data_dir.glob("before-upgrade-*")
    assert str(backup) in capfd.readouterr().err
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    for table in ("django_migrations", "django_session", "online_match", "online_player"):
        rows = f"SELECT * FROM {table}"
        assert query(backup, rows) == query(tmp_path / "running" / "fleetsearch.sqlite3", rows)

    with old_site.serve():
        assert list(old_site.data_dir.glob("before-*")) == [backup]
    assert old_site.command("restore", backup).returncode == 0


@pytest.mark.slow
def test_migrating_by_hand_erases_the_passwords_though_the_database_stays_open(old_site):
    with old_site.open_sqlite() as other:
        other.execute("SELECT * FROM django_migrations").fetchall()
        assert old_site.command("migrate").returncode == 0
        assert with_the_password(old_site) == set()


@pytest.mark.slow
def test_an_upgrade_that_fails_again_and_again_keeps_no_more_backups(old_site):
    query(old_site.data_dir / "fleetsearch.sqlite3", "CREATE TABLE games_tally (in_the_way)")
    counts = []
    for _start in range(3):
        last_line = old_site.command("--port", 0).stderr.splitlines()[-1]
        assert "already exists" in last_line
        counts.append(len(list(old_site.data_dir.glob("before-upgrade-*"))))
    assert counts[1] == counts[2]


@pytest.mark.slow
def test_no_upgrade_under_an_older_server_and_none_by_another_command(old_site):
    with old_site.open_sqlite() as older_server:
        before = older_server.execute("SELECT * FROM django_migrations").fetchall()
        assert_refused(old_site.command("--port", 0), "open. Stop it first")
        assert_refused(old_site.command("sweep"), "Start `fleetsearch serve` once")
        assert older_server.execute("SELECT * FROM django_migrations").fetchall() == before


@pytest.mark.slow
def test_a_later_releases_database_and_backup_are_refused(site, tmp_path):
    site.command("migrate")
    query(site.data_dir / "fleetsearch.sqlite3", FROM_THE_FUTURE)
    for arguments in (["--port", 0], ["migrate"], ["sweep"]):
        assert_refused(site.command(*arguments), "a later release (online.9999_next)")
    assert site.command("backup", tmp_path / "backup").returncode == 0
    elsewhere = Site(tmp_path / "elsewhere")
    assert_refused(elsewhere.command("restore", tmp_path / "backup"), "made by a later release")
    assert (elsewhere.data_dir / "fleetsearch.sqlite3").stat().st_size == 0


@pytest.mark.slow
def test_another_projects_database_gets_no_table(cluster, tmp_path):
    site = Site(tmp_path, DATABASE_URL=(url := cluster.new_database()))
    with psycopg.connect(url, autocommit=True) as theirs:
        theirs.execute("CREATE TABLE orders ()")
        for arguments in (["--port", 0], ["migrate"], ["createsuperuser"]):
            assert_refused(site.command(*arguments), "has the table orders. Unset DATABASE_URL")
        tables = theirs.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        assert tables.fetchall() == [("orders",)]


@pytest.mark.slow
def test_postgresql_rewrites_the_table_that_held_passwords(cluster, tmp_path):
    site = Site(tmp_path, DATABASE_URL=(url := cluster.new_database()))
    assert site.command("migrate", "axes").returncode == 0
    with psycopg.connect(url, autocommit=True) as database:

        def on_disk():
            database.execute("CHECKPOINT")
            file = "SELECT pg_read_binary_file(pg_relation_filepath('axes_accessattempt'))"
            return database.execute(file).fetchone()[0]

        database.execute(WRONG_PASSWORD.format(name="ada", data=PASSWORD.decode()))
        assert PASSWORD in on_disk()
        with site.serve():
            assert PASSWORD not in on_disk()
