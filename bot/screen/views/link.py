"""A screen's link, with its QR code."""

import io
import socket
from functools import partial

import segno

from bot.reports.report import Link, Picture, Report
from bot.settings import Settings, host_and_port

EVERY_ADDRESS = ("0.0.0.0", "::")
LOOPBACK = ("127.0.0.1", "::1", "localhost")


def link_report(settings: Settings, server: int, secret: str, *, replaced: bool) -> Report:
    """Give the link, and say who can open it."""
    address, cautions = _address(settings)
    url = f"{address}/screen/{server}/{secret}"
    lead = "Open this on a TV, laptop or tablet, then tap the page once for sound."
    return Report(
        title="The room's screen",
        lead=f"The old link has stopped working. {lead}" if replaced else lead,
        blocks=[Link(url), *cautions],
        notes=[
            "It follows every night in this channel. Anyone who has the link can watch, and can "
            "change nothing. new_link replaces it."
        ],
        picture=Picture("The link as a QR code", partial(_qr_code, url)),
    )


def _address(settings: Settings) -> tuple[str, list[str]]:
    """Return the address that links start with, and any reason why it may not open."""
    if settings.screen_url:
        return settings.screen_url, []
    assert settings.screen
    host, port = host_and_port(settings.screen)
    if host in EVERY_ADDRESS:
        advice = "If it does not open, whoever hosts the bot must put its address in screen_url."
        return f"http://{socket.gethostname()}:{port}", [advice]
    if host in LOOPBACK:
        return f"http://{settings.screen}", ["It opens only on the machine that runs the bot."]
    return f"http://{settings.screen}", []


def _qr_code(url: str) -> bytes:
    png = io.BytesIO()
    segno.make_qr(url).save(png, kind="png", scale=8)
    return png.getvalue()
