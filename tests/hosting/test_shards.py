import simcord

from bot.chat.client import create_bot
from bot.demo.server import Server
from bot.settings import Settings
from tests.helpers import bust, data_file, last, start


async def test_each_shard_picks_up_only_its_own_servers_posts_and_clocks(tmp_path):
    def shards(*ids):
        return Settings(data_dir=tmp_path, shard_count=2, shard_ids=ids)

    async with simcord.run(create_bot(shards(0, 1))) as env:
        servers = [Server(env, shards(shard), shard_id=shard) for shard in (0, 1)]
        for server in servers:
            await start(server, 3)
            await server.run("clock start", minutes=20)
            env.inject_error("POST", "/channels/*/messages")
            await bust(server, "Al")
        for own, other in (servers, servers[::-1]):
            untouched, quiet = data_file(other).read_bytes(), last(other)
            await own.restart()
            await env.advance_time(20 * 60)
            assert any("Al is out" in post.content for post in own.posts())
            assert last(own).startswith("**Level")
            assert (data_file(other).read_bytes(), last(other)) == (untouched, quiet)
        await env.bot.close()
