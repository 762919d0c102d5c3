from ipaddress import ip_address

import pytest
from ifaddr import IP, Adapter

from fleetsearch.server.network import Endpoint


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "eth1": ("fe80::1", 0, 2),
        "wlan0": "192.168.1.20",
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("host", "own", "shared"),
    [
        ("127.0.0.1", "127.0.0.1", []),
        ("::1", "[::1]", []),
        ("192.168.1.20", "192.168.1.20", ["192.168.1.20"]),
        ("0.0.0.0", "127.0.0.1", ["192.168.1.20", "169.254.3.4", "172.17.0.1"]),
    ],
)
def test_the_addresses_that_lead_to_a_server(host, own, shared):
    endpoint = Endpoint(ip_address(host), 8000)
    assert endpoint.own_url == f"http://{own}:8000"
    assert endpoint.lan_urls() == [f"http://{address}:8000" for address in shared]
