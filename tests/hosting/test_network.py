from ipaddress import ip_address

import pytest
from ifaddr import IP, Adapter

from fleetsearch.server import network
from fleetsearch.server.network import Endpoint
from games.http import shareable_url

UNPLUGGED = "10.9.9.9"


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
    monkeypatch.setattr(network, "is_connected", lambda address: str(address) != UNPLUGGED)
    return adapters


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


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("WireGuard Tunnel", "10.0.0.2"),
        ("ZeroTier Virtual Port", "10.147.17.5"),
        ("Cisco AnyConnect Secure Mobility Client", "10.1.1.1"),
        ("Realtek PCIe GbE Family Controller", UNPLUGGED),
    ],
)
def test_a_vpn_or_an_unplugged_adapter_is_not_listed_first(laptop, name, address):
    laptop.insert(0, Adapter(name, name, [IP(address, 24, name)]))
    assert Endpoint(ip_address("0.0.0.0"), 8000).lan_urls()[0] == "http://192.168.1.20:8000"


def test_new_links_follow_the_laptop_to_another_network(laptop, settings, rf):
    settings.LAN_URL = Endpoint(ip_address("0.0.0.0"), 8000).live_lan_url()
    request = rf.get("/", headers={"Host": "localhost:8000"})
    assert shareable_url(request, "/join/") == "http://192.168.1.20:8000/join/"
    laptop[-1].ips[0].ip = "10.0.5.7"
    assert shareable_url(request, "/join/") == "http://10.0.5.7:8000/join/"
