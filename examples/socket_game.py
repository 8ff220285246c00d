#!/usr/bin/env python3
"""Plays one game against the computer over the socket, through any break. Needs the websockets library, 10 or newer."""

import argparse
import asyncio
import json
import os
import sys
import uuid
from typing import Any

from websockets.client import connect
from websockets.exceptions import WebSocketException


async def play(address: str, token: str, start_key: str) -> None:
    """Safe to run again: the start's key finds the same game as it is now, and a move's key is its version."""
    async with connect(address, ping_interval=10, ping_timeout=10, close_timeout=1) as socket:

        async def send(kind: str, **fields: Any) -> None:
            await socket.send(json.dumps({"id": kind, "type": kind, **fields}))

        await send("hello", token=token)
        await send("start", key=start_key)
        while True:
            message = json.loads(await socket.recv())
            status, body = message.get("status", 200), message.get("body")
            if status >= 500 or status == 429:
                raise ConnectionError(body["detail"])
            if status >= 400:
                sys.exit(body["detail"])
            if message.get("id") == "start":
                game = body
                await send("watch", game=game["id"], after=game["version"])
            elif message.get("type") == "frame":
                game = body["game"]
                print(f"Pushed: {body['event']['type']} {json.dumps(body['event']['data'])}")
            else:
                continue
            if game["result"]:
                print(f"Game {game['id']} is over. Winner: {game['result']['winner'] or 'nobody'}")
                return
            if game["turn"] == "X":
                square = next(square for square in (1, 8, 7, 9, 2, 3, 4, 5, 6) if square not in game["moves"])
                move = {"square": square, "expectedVersion": game["version"]}
                await send("move", game=game["id"], body=move, key=f"move-{game['version']}")


async def play_through_breaks(address: str, token: str) -> None:
    start_key = str(uuid.uuid4())
    while True:
        try:
            return await play(address, token, start_key)
        except (OSError, asyncio.TimeoutError, WebSocketException) as error:
            print(f"Trying again in 1 s: {str(error) or 'no answer'}", file=sys.stderr)
            await asyncio.sleep(1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Put a player's token in the variable TOKEN.")
    parser.add_argument("--server", default="http://127.0.0.1:8080", help="with any path prefix; default: %(default)s")
    server = parser.parse_args().server
    if not server.startswith(("http://", "https://")) or "TOKEN" not in os.environ:
        parser.error("set TOKEN to a player's token, and begin --server with http:// or https://")
    try:
        asyncio.run(play_through_breaks(f"ws{server[4:].rstrip('/')}/api/v1/socket", os.environ["TOKEN"]))
    except KeyboardInterrupt:
        pass
