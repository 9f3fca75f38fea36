"""Where the pages are served, and how to tell that to a phone."""

import errno
import os
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from voice_host.errors import UserError

# Where routers and hotspots put their devices, the likeliest first.
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Adapters that lead to containers, virtual machines and VPNs, and so to no phone.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]br|br-|bridge|veth|virbr|vbox|vm|u?tun|tap|wg|zt|ppp|ipsec|awdl|llw)"
    r"|virtual|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|hamachi",
    re.IGNORECASE,
)
# Linux and macOS give short names, and Windows the product's.
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^e(n|th)|ethernet|gbe|gigabit", re.IGNORECASE)
_LOOPBACK = "127.0.0.1"


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int
    secure: bool = False

    @property
    def url(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'https' if self.secure else 'http'}://{host}:{self.port}/"

    @property
    def short(self) -> str:
        """What has to be typed."""
        return self.url.removeprefix("http://").rstrip("/")

    @property
    def reaches_phones(self) -> bool:
        return not ip_address(self.host).is_loopback

    def invitation(self, room_code: str) -> str:
        """For the QR code. A browser keeps what follows # out of its requests."""
        return f"{self.url}seat#{room_code}"


def listen(bind: str, port: int) -> socket.socket:
    try:
        wanted = ip_address(_LOOPBACK if bind.lower() == "localhost" else bind.strip("[]"))
    except ValueError:
        raise UserError(f"--bind: {bind!r} is not an IP address, such as 192.168.1.20.") from None
    listener = socket.socket(socket.AF_INET if wanted.version == 4 else socket.AF_INET6)
    try:
        # A resumed game needs its port back at once. On Windows this option would share a busy port.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((str(wanted), port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise UserError(
                f"Port {port} is in use. Choose another with --port, or any with --port 0."
            ) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise UserError(f"--bind: {wanted} is not an address of this computer.") from None
        raise UserError(f"Cannot serve on {wanted}, port {port}: {error.strerror}.") from None
    return listener


def address_of(listener: socket.socket, secure: bool) -> Address:
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        adapters = ((adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips)
        host = likeliest((name, ip) for name, ip in adapters if isinstance(ip, str))
    return Address(host, port, secure)


def likeliest(adapters: Iterable[tuple[str, str]]) -> str:
    """Of this computer's IPv4 addresses, each with its adapter's name, the one that a phone can reach."""

    def rank(adapter: tuple[str, str]) -> list[bool]:
        name, address = adapter[0], IPv4Address(adapter[1])
        useless = [address.is_loopback, address.is_link_local, bool(_VIRTUAL.search(name))]
        # A VPN's name can be anything, so an adapter that is known to be real comes first.
        unknown = [not _WIRELESS.search(name), not _WIRED.search(name)]
        return [*useless, *unknown, *(address not in network for network in _HOME_NETWORKS)]

    return min(adapters, key=rank, default=("", _LOOPBACK))[1]
