"""The addresses and ports that the app listens on."""

import errno
import socket
from ipaddress import IPv4Address, IPv4Network

from companion.engine.errors import RefusalError

LOOPBACK = "127.0.0.1"

_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = (
    *(
        "docker",
        "br-",
        "veth",
        "virbr",
        "lxc",
        "lxd",
        "podman",
        "vmnet",
        "vmware",
        "vbox",
        "virtualbox",
        "hyper-v",
    ),
    *("tun", "utun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "ppp"),
)


def listen(port: int, address: str = LOOPBACK) -> socket.socket:
    if not 0 <= port <= 65535:
        raise RefusalError("port_unknown", port=port)
    try:
        listener = socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise RefusalError("port_in_use", port=port) from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise RefusalError("address_not_ours", address=address) from error
        raise RefusalError("port_refused", port=port, cause=error.strerror) from error
    # asyncio leaves Nagle's algorithm on for a socket that it is handed, which can hold a reply for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    address, port = listener.getsockname()
    return f"http://{address}:{port}"


def lan_address() -> str:
    """A private address from the list of interfaces, a real one before a VPN's or a container's."""
    import ifaddr  # not installed on phones

    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), rank, own.ip)
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        for rank, network in enumerate(_HOME_NETWORKS)
        if isinstance(own.ip, str) and IPv4Address(own.ip) in network
    ]
    if not found:
        raise RefusalError("no_network")
    return min(found)[2]
