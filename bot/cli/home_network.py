"""This machine's address on the home network, read from its adapters. Nothing is sent."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# The private ranges, with the one that home routers use most first.
NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
PORTS = range(8080, 8090)


def addresses() -> list[str]:
    """Return this machine's private addresses, with the likeliest to reach a TV first."""
    own = [
        IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4 and each.network_prefix < 32  # a VPN's address often stands alone
    ]
    private = [str(address) for network in NETWORKS for address in own if address in network]
    # At home .1 is the router, so here it is usually a bridge for containers or virtual machines.
    return sorted(private, key=lambda address: address.endswith(".1"))


def free_address() -> str | None:
    """Return the likeliest `host:port` that the screen can listen on."""
    for host in addresses():
        for port in PORTS:
            with suppress(OSError), socket.create_server((host, port)):
                return f"{host}:{port}"
    return None
