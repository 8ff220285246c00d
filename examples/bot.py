#!/usr/bin/env python3
"""A Noughts bot: accepts every invitation, plays every game that is arranged for it, and goes on until you stop it.
Needs only Python 3.9 or newer."""

import argparse
import hashlib
import json
import os
import secrets
import sys
import time
import uuid
from http.client import HTTPException
from pathlib import Path
from typing import Any, Iterator, Optional
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]

# A stream sends a heartbeat at least every 15 seconds, so a longer silence means a dead connection.
SILENCE_SECONDS = 45


def choose_square(game: Json) -> int:
    """The free square nearest to the centre. Put your own idea here."""
    rows: int = game["size"]["rows"]
    columns: int = game["size"]["columns"]

    def distance(square: int) -> float:
        row, column = divmod(square - 1, columns)
        return (row - (rows - 1) / 2) ** 2 + (column - (columns - 1) / 2) ** 2

    free = [square for square in range(1, rows * columns + 1) if square not in game["moves"]]
    return min(free, key=distance)


class Refused(Exception):
    """The service said no and changed nothing. Sending the same again would not help."""


class UnknownToken(Refused):
    """The token was replaced, or the service has lost its player."""


def pause_or_raise(error: Exception) -> None:
    """Waits if the failure may pass, and raises Refused if it will not."""
    seconds = 1
    if isinstance(error, HTTPError):
        if error.code < 500 and error.code != 429:
            is_problem = error.headers.get_content_type() == "application/problem+json"
            refusal = UnknownToken if error.code == 401 else Refused
            raise refusal(json.load(error)["detail"] if is_problem else f"{error.url}: {error}")
        seconds = int(error.headers.get("Retry-After", seconds))
    print(f"Trying again in {seconds} s: {error}", file=sys.stderr)
    time.sleep(seconds)


class Api:
    def __init__(self, server: str, token: str) -> None:
        self.token = token
        self.root = server + "/api/v1"
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def send(self, path: str, body: Optional[Json] = None) -> Json:
        """Sends a command, or with no body a read, until it is answered.
        Every attempt has the same key, so it acts at most once."""
        headers = {**self.headers, "Idempotency-Key": str(uuid.uuid4())}
        request = Request(self.root + path, None if body is None else json.dumps(body).encode(), headers)
        while True:
            try:
                with urlopen(request, timeout=SILENCE_SECONDS) as response:
                    answer: Json = json.load(response)
                    return answer
            except (OSError, HTTPException) as error:
                pause_or_raise(error)

    def my_games(self) -> Iterator[Json]:
        """Each of our games whenever it changes, resuming after any break."""
        headers = dict(self.headers)
        while True:
            try:
                with urlopen(Request(self.root + "/me/stream", None, headers), timeout=SILENCE_SECONDS) as stream:
                    message: dict[str, str] = {}
                    for line in stream:
                        if line.strip():
                            field, _, value = line.decode(errors="replace").partition(":")
                            message[field] = value.strip()
                        elif "data" in message:  # Only a blank line shows that a message is whole.
                            yield json.loads(message.pop("data"))
                            headers["Last-Event-ID"] = message["id"]
                raise ConnectionError("the stream ended")
            except (OSError, HTTPException) as error:
                pause_or_raise(error)


def react(api: Api, me: str, game: Json) -> None:
    path = f"/games/{game['id']}"
    if game["result"]:
        print(f"Game {game['id']} is over: {game['result']['reason']}, winner {game['result']['winner'] or 'nobody'}")
    elif game["status"] == "waiting" and game["invited"] and game["invited"]["id"] == me:
        api.send(path + "/join", {})
    elif game["turn"] and game["players"][game["turn"]]["id"] == me:
        api.send(path + "/moves", {"square": choose_square(game), "expectedVersion": game["version"]})


def play_every_game(api: Api, me: str) -> None:
    for game in api.my_games():
        try:
            react(api, me, game)
        except Refused as refusal:  # Usually the game has moved on, and the stream is about to say so.
            print(f"Game {game['id']}: {refusal}", file=sys.stderr)


def saved_token(server: str, name: str) -> str:
    """One token for each server and name. It is saved before it is sent, so a lost answer cannot lose the account."""
    file = Path.home() / ".noughts-bots" / hashlib.sha256(f"{server} {name}".encode()).hexdigest()
    if not file.exists():
        file.parent.mkdir(mode=0o700, exist_ok=True)
        file.write_text(secrets.token_hex(32))
    return file.read_text()


def sign_in(api: Api, name: Optional[str]) -> Json:
    """The token's player. Given a name, it registers one that the service does not know."""
    try:
        return api.send("/me")
    except UnknownToken:
        if not name:
            raise
        # If the token was replaced, the name is taken and this ends the program.
        return api.send("/players", {"name": name, "token": api.token, "bot": True})


def play(server: str, name: Optional[str], issued_token: str) -> None:
    api = Api(server, saved_token(server, name) if name else issued_token)
    while True:
        me = sign_in(api, name)
        print(f"{me['name']} is waiting for invitations at {server}")
        try:
            play_every_game(api, me["id"])
        except UnknownToken:
            print("The service no longer knows the token.", file=sys.stderr)
            time.sleep(1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", help="the name to register; or put an issued token in NOUGHTS_TOKEN")
    parser.add_argument("--server", default="http://127.0.0.1:8080", help="with any path prefix; default: %(default)s")
    options = parser.parse_args()
    # A name comes first: the variable may hold your own token, for the terminal client.
    issued = "" if options.name else os.environ.get("NOUGHTS_TOKEN", "").strip()
    if not (issued or options.name):
        parser.error("give a name to register, or put an issued token in NOUGHTS_TOKEN")
    if not (issued.isascii() and issued.isprintable()):
        parser.error("NOUGHTS_TOKEN is not a token; check that it was copied whole")
    if not options.server.startswith(("http://", "https://")):
        parser.error("--server must start with http:// or https://")
    try:
        play(options.server.rstrip("/"), options.name, issued)
    except Refused as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        pass
