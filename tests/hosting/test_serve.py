"""The `serve` command, from starting to stopping."""

import os
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import psycopg
import pytest
import segno

from fleetsearch.environment import LOCK_WAIT_SECONDS
from fleetsearch.server.database import MIGRATION_LOCK
from fleetsearch.server.network import lan_addresses
from tests.hosting.remote import CONNECTION_ERRORS, remote_player
from tests.hosting.site import Site, assert_refused
from tests.server import FLEETSEARCH, environment

pytestmark = pytest.mark.slow
# Windows and macOS start workers as new interpreters, which inherit nothing but the environment.
SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn')"
SPAWNING = [*FLEETSEARCH[:-1], f"{SPAWN}; {FLEETSEARCH[-1]}"]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_healthy(server):
    try:
        return remote_player(server).client.get("/healthz").content == b"ok\n"
    except CONNECTION_ERRORS:
        return False


@pytest.mark.parametrize("start", [{}, {"command": SPAWNING}], ids=["fork", "spawn"])
def test_lan_prints_an_address_and_its_code_and_links_carry_it(site, start):
    if not lan_addresses():
        pytest.skip("This computer is on no network.")
    with site.serve("--lan", PYTHONUTF8="1", **start) as server:
        shared, code = f"http://{lan_addresses()[0]}:{server.port}/", StringIO()
        segno.make_qr(shared).terminal(code, compact=True)
        assert f"Other devices open {shared}\n{code.getvalue()}" in server.output
        host = remote_player(server)
        host.open("/")
        assert host.press("Invite a friend").first("#link").attrs["value"].startswith(shared)
        assert f"{shared}?" in host.open("/lesson/link/").html


@pytest.mark.parametrize(
    ("flags", "settings", "words"),
    [
        (["--port", "70000"], {}, "--port must be from 0 to 65535"),
        (["--workers", "0"], {}, "--workers must be from 1"),
        (["--host", "a..b"], {}, "--host must be an address of this computer"),
        (["--lan", "--host", "localhost", "--port", "0"], {}, "--lan found no address"),
        (["--lan"], {"FLEETSEARCH_PUBLIC_URL": "https://fleet.test"}, "instead of --lan"),
        ([], {"FLEETSEARCH_PUBLIC_URL": "fleet.test"}, "FLEETSEARCH_PUBLIC_URL must be"),
        ([], {"FLEETSEARCH_ONLINE": "maybe"}, "FLEETSEARCH_ONLINE must be on or off"),
        (["--port", "0"], {"DATABASE_URL": "postgres://%2Fnowhere/games"}, "at DATABASE_URL"),
    ],
)
def test_a_bad_flag_or_setting_is_one_line(tmp_path, flags, settings, words):
    assert_refused(Site(tmp_path, **settings).command(*flags), words)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_first_start_makes_the_database_that_the_migrations_would(request, tmp_path, database):
    def new_site(name):
        url = "" if database == "sqlite" else request.getfixturevalue("cluster").new_database()
        return Site(tmp_path / name, DATABASE_URL=url)

    served, migrated = new_site("served"), new_site("migrated")
    with served.serve() as server:
        assert is_healthy(server)
    assert migrated.command("migrate").returncode == 0
    ours, theirs = served.backstage("schema"), migrated.backstage("schema")
    assert "online_match" in ours
    # Django's migration gives this table a wider id than Django's model does.
    del ours["auth_group_permissions"], theirs["auth_group_permissions"]
    assert ours == theirs


def test_a_taken_port_is_one_line(site):
    with site.serve() as server:
        assert_refused(site.command("--port", server.port), f"port {server.port}: Address already")


def test_a_data_folder_that_cannot_be_made_is_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert_refused(Site(tmp_path / "file" / "data").command(), "Set FLEETSEARCH_DATA_DIR")


def test_a_damaged_database_is_one_line_and_is_left_alone(tmp_path):
    database = tmp_path / "fleetsearch.sqlite3"
    database.write_text("Not a database. " * 100)
    assert_refused(Site(tmp_path).command("--port", 0), "file is not a database")
    assert database.read_text() == "Not a database. " * 100


def test_sigterm_finishes_a_request_in_flight(site, tmp_path):
    with (tmp_path / "log").open("w") as log, site.serve(log=log) as server:
        player, idle = remote_player(server), remote_player(server)
        idle.open("/")
        player.start()
        with site.open_sqlite() as database, ThreadPoolExecutor() as threads:
            # The lock holds the request inside the server while the signal arrives.
            database.execute("BEGIN IMMEDIATE")
            pressing = threads.submit(player.press, "Arrange fleet")
            time.sleep(1.5)
            server.process.terminate()
            time.sleep(1.5)
            assert not pressing.done()
            database.rollback()
            assert pressing.result().offers("Confirm fleet")
        assert server.process.wait() == 0
    assert re.fullmatch(r"\S+ INFO Stopped\n", (tmp_path / "log").read_text())


def test_a_dead_worker_is_replaced_and_none_outlives_the_server(site):
    with site.serve() as server:
        [worker] = server.workers()
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: server.workers() not in ([], [worker]) and is_healthy(server))
        server.process.kill()
        eventually(lambda: not is_healthy(server))


@pytest.fixture
def held_up_start(cluster, tmp_path):
    """A first start, and the connection of another server that is still migrating."""
    url = cluster.new_database()
    with psycopg.connect(url, autocommit=True) as other:
        other.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        with subprocess.Popen(
            [*FLEETSEARCH, "serve", "--port", "0"],
            env=environment(tmp_path, DATABASE_URL=url),
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                eventually(lambda: other.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
                yield process, other
            finally:
                process.terminate()


def test_a_start_waits_out_a_long_migration_elsewhere(held_up_start):
    process, other = held_up_start
    time.sleep(LOCK_WAIT_SECONDS + 1)
    other.close()
    assert "is running" in process.stdout.readline()


def test_a_start_that_is_killed_leaves_no_helper_behind(held_up_start):
    process, _other = held_up_start
    process.kill()
    # The output ends only when every process that shares it has.
    assert process.communicate(timeout=60)[0] == ""


def test_expired_sessions_are_cleared_with_no_cron_job(site):
    with site.serve() as server:
        remote_player(server).start()
    assert site.backstage("expire_sessions") == 1
    with site.serve(), site.open_sqlite() as database:
        eventually(lambda: not database.execute("SELECT * FROM django_session").fetchall())


def test_an_oversized_body_is_refused_before_it_is_sent(site):
    with site.serve() as server:
        for path in ("/play/", "/open/", "/admin/login/"):
            with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
                head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999"
                connection.sendall(f"{head}\r\n\r\n".encode())
                assert connection.recv(100).startswith(b"HTTP/1.1 413")
