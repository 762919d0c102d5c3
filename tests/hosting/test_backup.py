import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.hosting.remote import reconnect, remote_player
from tests.hosting.site import Site, assert_refused

pytestmark = pytest.mark.slow


def test_a_backup_of_a_busy_server_plays_on_elsewhere(site, tmp_path):
    file = tmp_path / "monday.sqlite3"
    with site.serve() as server, ThreadPoolExecutor() as threads:
        player, busy = remote_player(server), remote_player(server)
        player.start("preset=short&quick=on")
        player.deploy()
        fleet = player.press("A1").cells("fleet")
        busy.start()
        backing_up = threads.submit(site.command, "backup", file)
        while not backing_up.done():
            busy.press("Arrange fleet")
        assert backing_up.result().returncode == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600

    # The new home has a secret of its own, and a crash has left its log behind.
    elsewhere = Site(tmp_path / "elsewhere")
    with elsewhere.serve() as server:
        displaced = remote_player(server)
        displaced.start()
        server.kill()
    assert elsewhere.command("restore", file).returncode == 0
    with elsewhere.serve() as server:
        reconnect(player, server)
        assert player.reload().cells("fleet") == fleet
        assert player.play_to_the_end().kind == "finished"

    [aside] = elsewhere.data_dir.glob("before-restore-*")
    assert elsewhere.command("restore", aside).returncode == 0
    with elsewhere.serve() as server:
        reconnect(displaced, server)
        assert displaced.reload().kind == "placing"


def test_mistakes_are_named_and_destroy_nothing(site, tmp_path):
    essay, backup = tmp_path / "essay.txt", tmp_path / "backup"
    essay.write_text("My holiday")
    assert "No server has run in" in site.command("backup", backup).stderr
    site.command("migrate")
    for arguments, words in [
        (["backup", essay], "not a Fleet Search backup"),
        (["backup", site.data_dir / "fleetsearch.sqlite3"], "not a Fleet Search backup"),
        (["backup", tmp_path / "no" / "folder"], "No such file or directory"),
        (["restore", essay], "not a Fleet Search backup"),
        (["restore", backup], "No such file or directory"),
    ]:
        assert_refused(site.command(*arguments), words)
    assert essay.read_text() == "My holiday"
    assert [site.command("backup", backup).returncode for _night in range(2)] == [0, 0]
    other_secret = Site(site.data_dir, FLEETSEARCH_SECRET_KEY="0123456789" * 5)
    assert "another secret" in other_secret.command("restore", backup).stderr
    on_postgresql = Site(site.data_dir, DATABASE_URL="postgres://%2Fnowhere/games")
    assert "pg_dump" in on_postgresql.command("backup", backup).stderr


def test_a_secret_that_only_the_service_knows_is_asked_for(tmp_path):
    file, secret = tmp_path / "backup", {"FLEETSEARCH_SECRET_KEY": "0123456789" * 5}
    service, shell = Site(tmp_path / "data", **secret), Site(tmp_path / "data")
    with service.serve() as server:
        player = remote_player(server)
        player.start()
    assert_refused(shell.command("backup", file), "Set FLEETSEARCH_SECRET_KEY as the server")
    assert not file.exists()
    assert service.command("backup", file).returncode == 0

    # Release 0.1 stored the wrong secret without a word. The right one still rescues its backup.
    with closing(sqlite3.connect(file, isolation_level=None)) as backup:
        backup.execute("UPDATE backup_secret SET secret = 'wrong'")
    elsewhere = Site(tmp_path / "elsewhere")
    assert_refused(elsewhere.command("restore", file), "does not read its saved games")
    assert Site(elsewhere.data_dir, **secret).command("restore", file).returncode == 0
    with elsewhere.serve() as server:
        reconnect(player, server)
        assert player.reload().kind == "placing"


def test_a_restore_under_a_live_server_is_refused_and_undoes_nothing(site, tmp_path):
    file = tmp_path / "backup"
    with site.serve() as server:
        assert site.command("backup", file).returncode == 0
        player = remote_player(server)
        player.start()
        assert_refused(site.command("restore", file), "A server or a restore is running")
        assert player.reload().kind == "placing"
    with site.open_sqlite() as another_wsgi_server:
        another_wsgi_server.execute("SELECT * FROM django_session").fetchall()
        assert_refused(site.command("restore", file), "open. Stop it first")
    assert not list(site.data_dir.glob("before-restore-*"))


def test_a_backup_that_is_copied_into_place_names_the_restore_that_mends_it(site, tmp_path):
    with site.serve() as server:
        player = remote_player(server)
        player.start()
    site.command("backup", tmp_path / "backup")
    elsewhere = Site(tmp_path / "elsewhere")
    elsewhere.data_dir.mkdir()
    copy = shutil.copy(tmp_path / "backup", elsewhere.data_dir / "fleetsearch.sqlite3")
    assert_refused(elsewhere.command("--port", 0), f'Run: fleetsearch restore "{copy}"')
    assert elsewhere.command("restore", copy).returncode == 0
    with elsewhere.serve() as server:
        reconnect(player, server)
        assert player.reload().kind == "placing"
