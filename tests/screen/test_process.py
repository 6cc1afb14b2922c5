"""The screen in the real `tourneybot run`, against the stand-in for Discord on loopback."""

import asyncio
import socket

from tests.hosting import conftest, test_run
from tests.hosting.test_run import ending

# Their fixtures.
discord_, launch = conftest.discord_, test_run.launch


async def test_the_screen_needs_a_free_port_and_does_not_hold_up_a_stop(discord_, launch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        host, port = taken.getsockname()
        status, log = await ending(await launch(discord_.port, "--screen", f"{host}:{port}"))
    assert status == 2
    assert "that port is in use" in log
    process = await launch(discord_.port, "--screen", f"{host}:{port}")
    await asyncio.wait_for(discord_.identified.get(), 60)
    answer, browser = await asyncio.open_connection(host, port)
    browser.write(b"GET /screen/files/screen.css HTTP/1.1\r\nHost: tv\r\n\r\n")
    assert b"200 OK" in await answer.readline()
    process.terminate()
    assert (await ending(process))[0] == 0
    browser.close()
