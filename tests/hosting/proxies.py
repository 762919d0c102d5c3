"""nginx and Caddy, with the configurations that deploy/ ships."""

import os
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from ipaddress import ip_address
from pathlib import Path

from fleetsearch.server.network import Endpoint
from tests.hosting.remote import RemoteClient
from tests.server import free_port
from tests.web.player import Player

DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "fleet.example.org"


@contextmanager
def running_nginx(need, folder, port, *servers):
    """Yields a maker of browsers. Each answer names its server in X-Upstream."""
    program = need(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx")
    config = folder / "nginx.conf"
    config.write_text(_configuration(folder, port, servers))
    with _running([program, "-e", "stderr", "-c", config], folder, port) as new_player:
        yield new_player


@contextmanager
def running_caddy(need, folder, port, server):
    """Yields a maker of browsers. It is given its certificate, so it asks nobody for one."""
    program = need(shutil.which("caddy"), "Caddy")
    offline = "admin off\nauto_https off\n"
    own = f"bind 127.0.0.1\ntls {folder}/fullchain.pem {folder}/privkey.pem\n"
    config = folder / "Caddyfile"
    config.write_text(
        (DEPLOY / "Caddyfile")
        .read_text()
        .replace("\n{\n", f"\n{{\n{offline}")
        .replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        .replace(f"\n{NAME} {{\n", f"\n{NAME}:{port} {{\n{own}")
    )
    command = [program, "run", "--config", config]
    with _running(command, folder, port) as new_player:
        yield new_player


@contextmanager
def _running(command, folder, port):
    """What it logs goes to `log` in the folder."""
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -days 1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    making = [*request.split(), "-addext", f"subjectAltName=DNS:{NAME}", *files]
    subprocess.run(making, cwd=folder, check=True, capture_output=True)
    home = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, env=home, stderr=log) as proxy,
    ):
        try:
            while not Endpoint(ip_address("127.0.0.1"), port).is_listening():
                assert proxy.poll() is None, (folder / "log").read_text()
                time.sleep(0.02)
            yield partial(_new_player, folder / "fullchain.pem", port)
        finally:
            proxy.terminate()


def _configuration(folder, port, servers):
    example = (
        (DEPLOY / "nginx.conf")
        .read_text()
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("listen 80", f"listen 127.0.0.1:{free_port()}")
        .replace("/etc/ssl/fleetsearch", str(folder))
        .replace("http://127.0.0.1:8000", "http://fleetsearch")
    )
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    upstream = "".join(f"server 127.0.0.1:{server.port};" for server in servers)
    header = "add_header X-Upstream $upstream_addr always;"
    http = f"{paths} upstream fleetsearch {{ {upstream} }} {header}"
    return f"daemon off; pid {folder}/pid; events {{}} http {{ {http}\n{example} }}"


def _new_player(certificate, port):
    """It finds the public name on loopback, and trusts the test's certificate."""
    context, client = ssl.create_default_context(cafile=certificate), RemoteClient(port)
    connection = client.connection

    def connect():
        plain = socket.create_connection(("127.0.0.1", port), timeout=30)
        connection.sock = context.wrap_socket(plain, server_hostname=NAME)

    connection.connect = connect
    client.headers |= {"Host": f"{NAME}:{port}", "Origin": f"https://{NAME}:{port}"}
    return Player(htmx=True, client=client)
