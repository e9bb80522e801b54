"""Just enough of Discord's REST API and gateway, on loopback, to run the real `python bot.py`."""

import asyncio
import itertools
import json
import os
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

from aiohttp import web

SCRIPT = Path(__file__).parent.parent.parent / "bot.py"
TOKEN = "stand.in.secret-token"
APPLICATION = "900000000000000001"
BOT_USER = {"id": APPLICATION, "username": "stack-trace", "discriminator": "0", "avatar": None, "bot": True}
MESSAGE = {
    "id": "800000000000000001", "channel_id": "700000000000000001", "author": BOT_USER, "content": "", "type": 0,
    "timestamp": "2030-01-01T00:00:00+00:00", "edited_timestamp": None, "tts": False, "mention_everyone": False,
    "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": False,
}  # fmt: skip


def reply(body):
    return web.Response(body=json.dumps(body).encode(), headers={"Content-Type": "application/json"})


class StandIn:
    def __init__(self, stalls=False):
        """One that stalls never answers the registering of commands, and gives the process as it waits for that."""
        self.interactions, self.syncs, self.stalls = {}, 0, stalls
        self._numbers, self._ready, self._socket = itertools.count(1), asyncio.Event(), None

    async def _handle(self, request):
        path = request.path.removeprefix("/api")
        if path == "/":
            return await self._gateway(request)
        if path.endswith("/commands"):
            self.syncs += 1
            if self.stalls:
                self._ready.set()
                await asyncio.Future()
            return reply([])
        if path.startswith(("/interactions", "/webhooks")):
            return await self._record(request, self.interactions[path.split("/")[3]])
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = {"url": f"ws://{request.host}", "shards": 1, "session_start_limit": limit}
        application = {
            "id": APPLICATION,
            "name": "Stack Trace",
            "description": "",
            "icon": None,
            "verify_key": "",
            "owner": BOT_USER,
        }
        application |= {"bot_public": True, "bot_require_code_grant": False}
        return reply({"/users/@me": BOT_USER, "/gateway/bot": gateway}.get(path, application))

    async def _record(self, request, interaction):
        if request.content_type.startswith("multipart"):
            body = json.loads((await request.post())["payload_json"])
        else:
            body = await request.json() if request.can_read_body else {}
        if request.path.endswith("/callback"):
            interaction.acknowledged_in = time.monotonic() - interaction.sent_at
        if (message := body.get("data", body)).get("embeds"):
            interaction.answer.set_result(message)
        return reply({"interaction": {"id": "1", "type": 2}} if request.path.endswith("/callback") else MESSAGE)

    async def _gateway(self, request):
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for message in socket:
            if (code := json.loads(message.data)["op"]) == 1:
                await socket.send_json({"op": 11})
            elif code == 2:
                ready = {
                    "user": BOT_USER,
                    "guilds": [],
                    "session_id": "s",
                    "resume_gateway_url": f"ws://{request.host}",
                    "shard": [0, 1],
                }
                await self._dispatch("READY", {**ready, "application": {"id": APPLICATION, "flags": 0}})
                self._ready.set()
        return socket

    async def _dispatch(self, name, data):
        await self._socket.send_json({"op": 0, "t": name, "s": next(self._numbers), "d": data})

    async def _interact(self, kind, member, data, **more):
        """As from a server that only the member, and not the server, has installed the app in."""
        token = f"interaction-secret-{next(self._numbers)}"
        self.interactions[token] = interaction = SimpleNamespace(
            sent_at=time.monotonic(), acknowledged_in=None, answer=asyncio.Future()
        )
        user = {"id": str(member), "username": f"member{member}", "discriminator": "0", "avatar": None}
        await self._dispatch(
            "INTERACTION_CREATE",
            {
                "id": str(10**18 + next(self._numbers)),
                "application_id": APPLICATION,
                "type": kind,
                "token": token,
                "version": 1,
                "guild_id": "600000000000000001",
                "channel": {"id": MESSAGE["channel_id"], "type": 0, "name": "rules", "position": 0},
                "member": {"user": user, "roles": [], "flags": 0, "permissions": "0"},
                "data": data,
                "context": 0,
                "attachment_size_limit": 10 << 20,
                "authorizing_integration_owners": {"1": str(member)},
                **more,
            },
        )
        return interaction

    async def ask(self, member, scenario):
        return await self._interact(
            2,
            member,
            {"id": "1", "name": "ruling", "type": 1, "options": [{"name": "actions", "type": 3, "value": scenario}]},
        )

    async def click(self, member, custom_id):
        return await self._interact(3, member, {"custom_id": custom_id, "component_type": 2}, message=MESSAGE)

    @asynccontextmanager
    async def bot(self, home, command=(sys.executable, SCRIPT), **settings):
        """The bot's process, once it has connected. Its log is `bot.log` in `home`."""
        runner = web.ServerRunner(web.Server(self._handle), shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        settings |= {
            "home": home,
            "auto_sync": "scryfall_url" in settings and "rules_url" in settings,
            "discord_api_url": f"http://127.0.0.1:{runner.addresses[0][1]}/api",
        }
        environment = {
            **os.environ,
            "DISCORD_TOKEN": TOKEN,
            **{f"STACKTRACE_{name.upper()}": str(value) for name, value in settings.items()},
        }
        self._ready.clear()
        with (home / "bot.log").open("ab") as log:
            process = await asyncio.create_subprocess_exec(*command, env=environment, cwd=home, stderr=log)
        try:
            await asyncio.wait_for(self._ready.wait(), 120)
            yield process
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
            await runner.cleanup()
