"""Starts the Discord bot."""

import sys

NO_TOKEN = """DISCORD_TOKEN is not set. To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. Under Bot, choose Reset Token, and copy it.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env, in this folder.
The project's docs/operating.md has the rest. `stacktrace rule` works without a token."""


def main() -> None:
    # Worker processes import this module, and have no use for discord.py.
    import asyncio

    import aiohttp
    import discord

    from cogs.client import run
    from rulings.problems import Trouble
    from rulings.settings import load_settings

    try:
        settings = load_settings()
        if not settings.discord_token:
            sys.exit(NO_TOKEN)
        asyncio.run(run(settings))
    except discord.LoginFailure:
        sys.exit("Discord refused DISCORD_TOKEN. Choose Reset Token in the developer portal, and use the new one.")
    except aiohttp.ClientError as error:
        sys.exit(f"Discord can't be reached: {error}")
    except Trouble as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
