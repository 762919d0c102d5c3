"""Where the server listens, and the addresses that lead there."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr
from django.core.management import CommandError
from django.utils.functional import lazy

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# Containers, virtual machines and VPNs have addresses that the next desk cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|ipsec|ppp|tap|u?tun|vbox|veth|vir|vm|wg|zt)"
    # Windows describes an adapter in its maker's words.
    r"|anyconnect|fortinet|hamachi|hyper-v|nordlynx|pangp|tailscale|tunnel|virtual|vpn"
    r"|wintun|wireguard|zerotier"
)


@dataclass(frozen=True)
class Endpoint:
    host: IPv4Address | IPv6Address
    port: int

    @classmethod
    def claim(cls, host: str, port: int) -> "Endpoint":
        """Granian would quietly share a port with another copy of itself, so try it alone first."""
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        family, address = _resolve(host)
        try:
            with socket.create_server((address, port), family=family) as probe:
                return cls(ip_address(address), probe.getsockname()[1])
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0]
            raise CommandError(
                f"Cannot listen on {address}, port {port}: {reason}. "
                "Choose another with --port or --host."
            ) from None

    @property
    def own_host(self) -> str:
        """This computer itself finds the server at this host."""
        if self.host.is_unspecified:
            return LOOPBACK if self.host.version == 4 else "::1"
        return str(self.host)

    @property
    def own_url(self) -> str:
        return self._url(self.own_host)

    def lan_urls(self) -> list[str]:
        """List the URLs at which other devices find the server, the likeliest first."""
        if self.host.is_unspecified:
            return [self._url(address) for address in lan_addresses()]
        return [] if self.host.is_loopback else [self.own_url]

    def live_lan_url(self) -> str:
        """It finds the likeliest whenever it is read, as a laptop may move to another network."""
        return lazy(lambda: next(iter(self.lan_urls()), ""), str)()

    def is_listening(self) -> bool:
        try:
            socket.create_connection((self.own_host, self.port), timeout=1).close()
        except OSError:
            return False
        return True

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


def lan_addresses() -> list[str]:
    """Read from the network adapters, so that finding them sends nothing."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name.lower())), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return [str(address) for _is_virtual, address in found if not address.is_loopback]


def _unlikeliness(is_virtual: bool, address: IPv4Address) -> tuple[bool, ...]:
    return not is_connected(address), is_virtual, address.is_link_local, not address.is_private


def is_connected(address: IPv4Address) -> bool:
    """Windows lists the address of an unplugged adapter, but lets no socket have it."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.bind((str(address), 0))
        except OSError:
            return False
    return True


def is_own_address(address: str) -> bool:
    """Tell whether an IP address, which may be "", is one of this computer's."""
    own = (ip.ip if ip.is_IPv4 else ip.ip[0] for one in ifaddr.get_adapters() for ip in one.ips)
    return bool(address) and (ip_address(address).is_loopback or address in own)


def _resolve(host: str) -> tuple[socket.AddressFamily, str]:
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CommandError(
            f"--host must be an address of this computer, such as {EVERYWHERE}, not {host!r}."
        ) from None
    family, _type, _protocol, _name, address = min(found)  # IPv4, if the name has both.
    return family, str(address[0])
