"""The `serve` command, from starting to stopping."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest
import segno

from fleetsearch.data_dir import STATIC_FOLDER
from fleetsearch.environment import LOCK_WAIT_SECONDS
from fleetsearch.server.database import MIGRATION_LOCK
from fleetsearch.server.network import lan_addresses
from tests.hosting.remote import CONNECTION_ERRORS, remote_player
from tests.hosting.site import Site, assert_refused
from tests.server import FLEETSEARCH, environment, free_port

pytestmark = pytest.mark.slow
# Windows and macOS start workers as new interpreters, which inherit nothing but the environment.
SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn')"
SPAWNING = [*FLEETSEARCH[:-1], f"{SPAWN}; {FLEETSEARCH[-1]}"]
EITHER_START = pytest.mark.parametrize("command", [FLEETSEARCH, SPAWNING], ids=["fork", "spawn"])
DATA_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("auth", "__latest__")]
    operations = [migrations.RunSQL("INSERT INTO auth_group (name) VALUES ('Pilots')")]
"""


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


@EITHER_START
def test_lan_prints_an_address_and_its_code_and_links_carry_it(site, command):
    if not lan_addresses():
        pytest.skip("This computer is on no network.")
    with site.serve("--lan", PYTHONUTF8="1", command=command) as server:
        shared, code = f"http://{lan_addresses()[0]}:{server.port}/", StringIO()
        segno.make_qr(shared).terminal(code, compact=True)
        assert f"Other devices open {shared}\n{code.getvalue()}" in server.output
        host = remote_player(server)
        host.open("/")
        assert host.press("Invite a friend").first("#link").attrs["value"].startswith(shared)
        assert f"{shared}?" in host.open("/lesson/link/").html
        assert "FLEETSEARCH_ONLINE=on turns them on" in server.output
        assert not host.open("/").offers("Play someone")
        assert host.client.get("/account/sign-in/").status_code == 404
        assert host.client.get("/admin/login/").status_code == 200


@pytest.mark.parametrize(
    ("settings", "status"),
    [
        ({"FLEETSEARCH_PUBLIC_URL": "http://fleet.test"}, 404),
        ({"FLEETSEARCH_PUBLIC_URL": "http://fleet.test", "FLEETSEARCH_ONLINE": "on"}, 200),
        ({"FLEETSEARCH_PUBLIC_URL": "https://fleet.test"}, 200),
    ],
)
def test_a_network_gets_accounts_with_https_or_when_the_host_asks(site, settings, status):
    with site.serve(**settings) as server:
        assert remote_player(server).client.get("/account/sign-in/").status_code == status


@pytest.mark.parametrize(
    ("flags", "settings", "words"),
    [
        (["--port", "70000"], {}, "--port must be from 0 to 65535"),
        (["--workers", "0"], {}, "--workers must be from 1"),
        (["--host", "a..b"], {}, "--host must be an address of this computer"),
        (["--lan", "--host", "localhost", "--port", "0"], {}, "--lan found no address"),
        (["--lan"], {"FLEETSEARCH_PUBLIC_URL": "https://fleet.test"}, "instead of --lan"),
        ([], {"FLEETSEARCH_PUBLIC_URL": "fleet.test"}, "FLEETSEARCH_PUBLIC_URL must be"),
        (["--host", "0.0.0.0", "--port", "0"], {"FLEETSEARCH_DEBUG": "on"}, "hidden ships"),
        ([], {"FLEETSEARCH_ONLINE": "maybe"}, "FLEETSEARCH_ONLINE must be on or off"),
        (["--port", "0"], {"DATABASE_URL": "postgres://%2Fnowhere/games"}, "at DATABASE_URL"),
    ],
)
def test_a_bad_flag_or_setting_is_one_line(tmp_path, flags, settings, words):
    assert_refused(Site(tmp_path, **settings).command(*flags), words)


def test_a_first_start_runs_the_migrations_data_steps(site, tmp_path):
    migrations = tmp_path / "harbour" / "migrations"
    migrations.mkdir(parents=True)
    (migrations / "__init__.py").touch()
    (migrations.parent / "models.py").touch()
    (migrations / "0001_initial.py").write_text(DATA_MIGRATION)
    (tmp_path / "with_harbour.py").write_text(
        "from fleetsearch.settings import *; INSTALLED_APPS += ['harbour']"
    )
    settings = {"DJANGO_SETTINGS_MODULE": "with_harbour", "PYTHONPATH": str(tmp_path)}
    with site.serve(**settings), site.open_sqlite() as database:
        assert database.execute("SELECT name FROM auth_group").fetchall() == [("Pilots",)]


def test_a_start_deletes_only_what_it_made_and_mends_that(site):
    own_files = [site.data_dir / name / "css" / "site.txt" for name in ("static", STATIC_FOLDER)]
    for file in own_files:
        file.parent.mkdir(parents=True)
        file.write_text("The host's own")
    with site.serve():
        made = set((site.data_dir / STATIC_FOLDER).rglob("*.*")) - set(own_files)
    sizes = {file: file.stat().st_size for file in made}
    assert any(file.suffix == ".br" for file in made)
    for file in made:
        file.write_text("")  # As a power cut may leave it.
    with site.serve():
        assert {file: file.stat().st_size for file in made} == sizes
    assert [file.read_text() for file in own_files] == ["The host's own"] * 2


def test_a_clone_can_be_its_own_data_folder(tmp_path):
    def sources():
        return {path: path.read_bytes() for path in (tmp_path / "static").rglob("*.*")}

    for folder in ("fleetsearch", "static", "templates"):
        shutil.copytree(Path(__file__).parents[2] / folder, tmp_path / folder)
    before = sources()
    with Site(".").serve(cwd=tmp_path) as server:
        player = remote_player(server)
        stylesheet = player.open("/").first("link[rel=stylesheet]").attrs["href"]
        assert "immutable" in player.client.get(stylesheet)["Cache-Control"]
    clearing = [*FLEETSEARCH, "collectstatic", "--clear", "--noinput", "--ignore", "admin"]
    subprocess.run(clearing, env=environment("."), cwd=tmp_path, check=True)
    assert sources() == before


def test_a_second_server_needs_its_own_port_and_its_own_data_folder(site, tmp_path):
    with site.serve() as server:
        other = Site(tmp_path / "other")
        assert_refused(other.command("--port", server.port), f"port {server.port}: Address already")
        made = {file: file.stat().st_mtime_ns for file in site.data_dir.glob("*/**/*.*")}
        assert_refused(site.command("--port", 0), f"is running in the data folder {site.data_dir}")
        assert made
        assert {file: file.stat().st_mtime_ns for file in made} == made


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


@EITHER_START
def test_closing_the_terminal_stops_the_server_and_frees_its_port(site, command):
    with site.serve("--workers", "2", command=command) as server:
        assert is_healthy(server)
        os.killpg(server.process.pid, signal.SIGHUP)
        server.process.wait(timeout=30)
        socket.create_server(("127.0.0.1", server.port)).close()


@EITHER_START
@pytest.mark.parametrize("from_terminal", [signal.SIGINT, signal.SIGHUP], ids=["ctrl-c", "closed"])
def test_a_stop_is_no_crash_though_the_workers_hear_it_first(site, command, from_terminal, capfd):
    with site.serve("--workers", "1", command=command) as server:
        assert is_healthy(server)
        [worker] = server.workers()
        os.kill(worker, from_terminal)
        time.sleep(0.5)
        assert server.workers() == [worker]
        server.process.send_signal(from_terminal)
        assert server.process.wait(timeout=30) == 0
    assert re.fullmatch(r"\S+ INFO Stopped\n", capfd.readouterr().err)


@EITHER_START
def test_under_nohup_a_closed_terminal_disturbs_nothing(site, command):
    with site.serve(command=["nohup", *command]) as server:
        assert is_healthy(server)
        workers = server.workers()
        os.killpg(server.process.pid, signal.SIGHUP)
        time.sleep(1)
        assert is_healthy(server)
        assert server.workers() == workers


def test_ctrl_c_stops_the_server_though_it_wakes_no_wait(site, tmp_path):
    """As on Windows, where Python only notes the key and acts when its main thread next runs."""
    os.mkfifo(key := tmp_path / "key")
    listen = f"lambda: (open({str(key)!r}).read(), _thread.interrupt_main())"
    prelude = f"import _thread; _thread.start_new_thread({listen}, ())"
    with site.serve(command=[*SPAWNING[:-1], f"{prelude}; {SPAWNING[-1]}"]) as server:
        assert is_healthy(server)
        key.write_text("Ctrl+C")
        assert server.process.wait(timeout=30) == 0


def test_a_worker_is_replaced_however_often_it_dies_and_none_outlives_the_server(site):
    with site.serve("--workers", "1") as server:
        for _death in range(3):
            [worker] = server.workers()
            os.kill(worker, signal.SIGKILL)
            eventually(lambda dead=worker: dead not in server.workers() and is_healthy(server))
        server.process.kill()
        eventually(lambda: not is_healthy(server))


DYING_IN_TURN = """
import os, time
from fleetsearch.server import worker

def fail(*arguments):
    try:
        os.mkdir(os.environ["FLEETSEARCH_DATA_DIR"] + "/one has died")
    except FileExistsError:
        time.sleep(0.5)
    raise RuntimeError

worker.AsgiApplication = fail
"""


def test_a_server_whose_workers_never_start_gives_up(site):
    broken = [*FLEETSEARCH[:-1], DYING_IN_TURN + FLEETSEARCH[-1], "serve", "--workers", "2"]
    result = subprocess.run(
        [*broken, "--port", "0"], env=environment(site.data_dir), capture_output=True, timeout=120
    )
    assert (result.returncode, result.stdout) == (1, b"")
    assert b"crash loop" in result.stderr


def test_a_server_whose_output_nobody_reads_can_still_be_stopped(site):
    port = free_port()
    command = [*FLEETSEARCH, "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=environment(site.data_dir), stdout=subprocess.PIPE
    ) as process:
        try:
            process.stdout.close()
            eventually(lambda: is_healthy(SimpleNamespace(port=port)))
            process.terminate()
            process.wait(timeout=30)
        finally:
            process.kill()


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
            # A shell has its background jobs ignore Ctrl+C, and the tests may be one.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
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


def test_ctrl_c_during_a_start_is_no_traceback(capfd, held_up_start):
    process, _other = held_up_start
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=30) == 130
    assert capfd.readouterr().err == ""


def test_the_containers_health_check_tells_a_server_from_none(site):
    compose = (Path(__file__).parents[2] / "compose.yaml").read_text(encoding="utf-8")
    code = re.search(r"- python\s+- -c\s+- (.+)", compose)[1]
    with site.serve() as server:
        check = [sys.executable, "-c", code.replace("8000", str(server.port))]
        assert subprocess.run(check).returncode == 0
    assert subprocess.run(check, capture_output=True).returncode == 1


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
