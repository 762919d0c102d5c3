"""The package, installed away from the checkout."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.hosting.remote import remote_player
from tests.online.people import sign_in, sign_up

pytestmark = pytest.mark.slow
CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def uv(need):
    program = need(shutil.which("uv") or os.environ.get("UV"), "uv")
    return lambda *arguments: subprocess.run([program, "--quiet", *arguments], check=True)


def wheel(uv, folder):
    # By way of a source distribution, so that a file missing from either is missed here.
    uv("build", "--out-dir", folder / "dist", CHECKOUT)
    return next((folder / "dist").glob("*.whl"))


def git_url(uv, folder):
    if not (CHECKOUT / ".git").exists():
        pytest.skip("This is not a git checkout.")
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize(
    ("source", "versions"),
    [(wheel, ["--resolution", "lowest-direct", "--only-binary", ":all:"]), (git_url, [])],
    ids=["a wheel, with the lowest versions", "git, with the newest"],
)
def test_the_installed_command_serves_the_whole_game(source, versions, uv, site, tmp_path):
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    # Named one by one, as uv takes the lowest only of what it is asked for directly.
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [source(uv, tmp_path), *project["dependencies"]]
    uv("pip", "install", "--python", tmp_path / "venv", *versions, *wanted)
    # As on a system with no time-zone files.
    zones = {"PYTHONTZPATH": "", "FLEETSEARCH_TIME_ZONE": "Asia/Tokyo"}
    with site.serve(command=[tmp_path / "venv/bin/fleetsearch"], cwd=tmp_path, **zones) as server:
        player = remote_player(server)
        page = player.start("size=5&fleet=2&quick=on")
        addresses = [e.attrs.get("href") or e.attrs["src"] for e in page.select("link, script")]
        assert len(addresses) >= 4
        for address in addresses:
            response = player.client.get(address)
            assert response.status_code == 200
            assert ("immutable" in response["Cache-Control"]) == (address != "/app.webmanifest")
        player.deploy()
        player.play_to_the_end()
        assert player.press("Review game").response.status_code == 200
        assert player.open("/").offers("How to play")
        assert not player.press("Deutsch").offers("How to play")
        assert sign_up(remote_player(server), "Ada").url == "/"
        assert sign_in(remote_player(server), "Ada", "wrong").notice
