"""nginx with the configuration that deploy/ ships, in front of one server or several."""

import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.hosting.remote import RemoteClient
from tests.server import free_port
from tests.web.player import Player

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NAME = "fleet.example.org"


@contextmanager
def running_nginx(need, folder, port, *servers):
    """Yields a maker of browsers. Each answer names its server in X-Upstream."""
    program = need(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx")
    request = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -days 1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run([*request.split(), *files], cwd=folder, check=True, capture_output=True)
    config = folder / "nginx.conf"
    config.write_text(_configuration(folder, port, servers))
    with subprocess.Popen([program, "-e", "stderr", "-c", config]) as nginx:
        try:
            while not (folder / "pid").exists():
                assert nginx.poll() is None
                time.sleep(0.02)
            yield partial(_new_player, folder / "fullchain.pem", port)
        finally:
            nginx.terminate()


def _configuration(folder, port, servers):
    example = (
        EXAMPLE.read_text()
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
