"""The commands beside `serve`, on a data folder that no server has used."""

import re
from importlib.metadata import version

import pytest
from django.core.management import get_commands

from tests.hosting.remote import remote_player
from tests.hosting.site import Site, assert_refused
from tests.online.people import PASSWORD

pytestmark = pytest.mark.slow


def test_the_version_needs_no_data_folder(site):
    assert site.command("--version").stdout == f"Fleet Search {version('fleetsearch')}\n"
    assert not site.data_dir.exists()


def test_the_host_can_make_their_account_first_and_sees_their_backup(tmp_path):
    site = Site(tmp_path / "data", DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert site.command("createsuperuser", "--no-input", "--username", "Host").returncode == 0
    with site.serve() as server:
        host = remote_player(server)
        page = host.open("/admin/")
        _action, _form, fields = page.submission(page.first("[type=submit]"))
        host.client.post(page.url, fields | {"username": "Host", "password": PASSWORD})
        assert host.open("/admin/").text_of("#last-backup") == "None yet"
        assert site.command("backup", tmp_path / "backup").returncode == 0
        assert host.reload().first("#last-backup time")


@pytest.mark.parametrize("command", ["clearsessions", "dumpdata", "axes_reset"])
def test_a_command_that_needs_the_tables_makes_them(site, command):
    result = site.command(command)
    assert (result.returncode, result.stderr) == (0, "")


def test_what_such_a_command_cannot_do_is_one_line(site):
    assert_refused(site.command("changepassword", "Ada"), "user 'Ada' does not exist")
    (site.data_dir / "fleetsearch.sqlite3").write_text("Not a database. " * 100)
    assert_refused(site.command("createsuperuser"), "file is not a database")


@pytest.mark.parametrize("asking", ["--help", "-h", "help"])
def test_the_help_lists_our_commands_and_no_others(site, asking):
    listed = re.findall(r"^  (\w+)  ", site.command(asking).stdout, re.MULTILINE)
    ours = {name for name, app in get_commands().items() if app in {"fleetsearch", "games"}}
    assert set(listed) == ours | {"check", "migrate"}
    assert not site.data_dir.exists()


def test_sweep_clears_what_has_expired(site):
    with site.serve() as server:
        remote_player(server).start()
    assert site.backstage("expire_sessions") == 1
    result = site.command("sweep")
    assert (result.returncode, result.stderr) == (0, "")
    assert site.backstage("expire_sessions") == 0
