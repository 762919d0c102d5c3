"""A database that fails gets a page that says so, loses nothing, and needs no restart."""

from contextlib import contextmanager
from functools import partial

import psycopg
import pytest

from tests.hosting.ledger import assert_ratings_add_up
from tests.hosting.remote import at_once, reconnect, remote_player, submit
from tests.hosting.site import Site, assert_refused
from tests.server import command_with

pytestmark = pytest.mark.slow
# The server's heartbeat changes the database by itself, and a missed beat moves deadlines.
STOP_THE_HEARTBEAT = """
CREATE TRIGGER no_beat BEFORE INSERT ON games_outage BEGIN SELECT RAISE(IGNORE); END;
DELETE FROM games_outage;
"""


def about_to_search(server):
    player = remote_player(server)
    player.start()
    player.deploy()
    player.press("A1")
    return player


def assert_says_try_again(response):
    assert response.status_code == 503
    assert response["Retry-After"]
    assert b"Try again in a moment" in response.content


def assert_search_can_be_made_now(player):
    assert player.reload().cells_that_are("queued") == ["A1"]
    assert player.press("Search").cells()["A1"].startswith(("water", "hit"))


@contextmanager
def room_on_disk(server, size):
    """No worker can write further than `size` bytes into any file."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process.")
    for worker in server.workers():
        resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    try:
        yield
    finally:
        for worker in server.workers():
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


def test_a_full_disk(site):
    with site.serve() as server:
        player = about_to_search(server)
        with room_on_disk(server, 0):
            assert_says_try_again(submit(player, "Search"))
            assert player.client.get("/healthz").status_code == 503
        assert player.client.get("/healthz").status_code == 200
        assert_search_can_be_made_now(player)


def test_a_disk_that_fills_at_any_point_of_a_last_search_saves_none_of_it(site):
    with site.serve() as server, site.open_sqlite() as database:
        [scene] = site.backstage("last_searches", 1)
        leader = remote_player(server, scene["leader"])
        leader.open(scene["url"])
        leader.press(scene["cell"])
        database.executescript(STOP_THE_HEARTBEAT)
        before = list(database.iterdump())
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for size in range(0, 600_000, 3000):
            with room_on_disk(server, size):
                response = submit(leader, "Search")
            if response.status_code != 503:
                break
            assert list(database.iterdump()) == before
        assert size > 10_000
        assert leader.reload().kind == "finished"
    assert_ratings_add_up(site.backstage("ledger"))


def test_a_locked_database(site):
    with site.serve() as server, site.open_sqlite() as database:
        player = about_to_search(server)
        database.execute("BEGIN IMMEDIATE")
        assert_says_try_again(submit(player, "Search"))
        assert player.reload().kind == "searching"
        database.execute("ROLLBACK")
        assert_search_can_be_made_now(player)


def test_postgresql_restarting(cluster, tmp_path):
    with Site(tmp_path, DATABASE_URL=cluster.new_database()).serve() as server:
        player = about_to_search(server)
        cluster.stop()
        try:
            assert_says_try_again(submit(player, "Search"))
            assert player.client.get("/healthz").status_code == 503
        finally:
            cluster.start()
        assert_search_can_be_made_now(player)
        # A restart between two requests is not noticed at all.
        cluster.stop()
        cluster.start()
        assert player.press("CPU turn").headline == "Your turn"


def test_postgresql_frozen(cluster, tmp_path):
    impatient = command_with("fleetsearch.server.asgi", ANSWER_SECONDS=3)
    with Site(tmp_path, DATABASE_URL=cluster.new_database()).serve(command=impatient) as server:
        player = about_to_search(server)
        with cluster.frozen():
            # More than there are threads.
            clients = [remote_player(server).client for _check in range(8)]
            for response in at_once(partial(client.get, "/healthz") for client in clients):
                assert_says_try_again(response)
        assert_search_can_be_made_now(player)


def test_a_worker_keeps_to_the_documented_number_of_connections(cluster, tmp_path):
    url = cluster.new_database()
    with Site(tmp_path, DATABASE_URL=url).serve() as server, psycopg.connect(url) as database:
        at_once(remote_player(server).start for _player in range(20))
        others = "SELECT FROM pg_stat_activity WHERE datname = %s AND pid <> pg_backend_pid()"
        assert (
            1
            < database.execute(others, [database.info.dbname]).rowcount
            <= 8 * len(server.workers())
        )


def test_two_servers_share_a_database_and_a_secret(cluster, tmp_path):
    shared = {
        "DATABASE_URL": cluster.new_database(),
        "FLEETSEARCH_SECRET_KEY": "0123456789" * 5,
    }
    sites = [Site(tmp_path / name, **shared) for name in ("one", "two")]
    # Starting together, both find the database empty.
    first, second = at_once(site.serve for site in sites)
    with first, second:
        player = about_to_search(first)
        reconnect(player, second)
        assert_search_can_be_made_now(player)
    forgetful = Site(tmp_path / "three", DATABASE_URL=shared["DATABASE_URL"])
    assert_refused(forgetful.command("--port", 0), "Set FLEETSEARCH_SECRET_KEY to that secret")
    with (
        (tmp_path / "log").open("w") as log,
        forgetful.serve(log=log, FLEETSEARCH_SECRET_KEY="9876543210" * 5),
    ):
        assert "set FLEETSEARCH_SECRET_KEY" in (tmp_path / "log").read_text()


def test_postgresql_elsewhere_is_not_reached_in_plain_text_unless_asked(cluster, tmp_path):
    # This spelling of loopback passes for another computer. The cluster has no TLS.
    url = cluster.new_database().replace("127.0.0.1", "127.1")
    assert_refused(Site(tmp_path, DATABASE_URL=url).command("migrate"), "add ?sslmode=disable")
    assert Site(tmp_path, DATABASE_URL=f"{url}?sslmode=disable").command("migrate").returncode == 0
