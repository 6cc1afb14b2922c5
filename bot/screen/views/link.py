"""How to open the screen: by pairing a TV, or by the link and its QR code."""

import io
import socket
from functools import partial

import segno

from bot.reports.press import OpenForm
from bot.reports.report import Link, Picture, Report
from bot.settings import Settings, host_and_port

EVERY_ADDRESS = ("0.0.0.0", "::")
LOOPBACK = ("127.0.0.1", "::1", "localhost")
PAIR = OpenForm("screen-pair")
UNPAIR = OpenForm("screen-unpair")


def path(server: int, secret: str) -> str:
    return f"screen/{server}/{secret}"


def link_report(settings: Settings, server: int, secret: str, *, replaced: bool) -> Report:
    """Give the address at which a TV pairs, then the link, and say who can open them."""
    address, cautions = _address(settings)
    url = f"{address}/{path(server, secret)}"
    lead = "Open this on the TV, and enter the code that it shows."
    unpaired = "Every TV is unpaired, and the old link has stopped working."
    return Report(
        title="The room's screen",
        lead=f"{unpaired} {lead}" if replaced else lead,
        blocks=[Link(f"{address}/tv"), *cautions, "Or use this link, with no code:", Link(url)],
        notes=["Anyone who has the link can watch this channel's nights, and can change nothing."],
        controls=[[PAIR.button("Enter code", "main"), UNPAIR.button("Unpair all", "stop")]],
        picture=Picture("The link as a QR code", partial(_qr_code, url)),
    )


def paired_report(*, replaced: bool) -> Report:
    return Report(
        lead="The TV now follows this channel. Tap or click its page once for sound.",
        notes=["Other TVs are unpaired, and the old link has stopped working."] if replaced else [],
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
