#!/usr/bin/env python3
"""A Noughts bot: accepts every invitation, plays every game that is arranged for it, and goes on until you stop it.
With --tournament it plays that tournament instead, and ends with it. Needs only Python 3.9 or newer.

To make it yours, rewrite choose_square."""

import argparse
import hashlib
import json
import os
import re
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

LOCAL_SERVER = "http://127.0.0.1:8080"
# The stream is asked for frequent heartbeats, so that a dead connection is noticed before a clock runs out.
HEARTBEAT_SECONDS = 3
SILENCE_SECONDS = 10


def choose_square(game: Json) -> int:
    """Put your own idea here. This one takes the free square nearest to the centre.

    Squares are numbered from 1, row by row. game["moves"] lists those that are taken, game["board"] shows them
    as rows like "X.O", and game["turn"] is your mark."""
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
        self.server = server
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

    def my_games(self) -> Iterator[Optional[Json]]:
        """Each of our games whenever it changes, and None for each heartbeat, resuming after any break."""
        address = f"{self.root}/me/stream?heartbeat={HEARTBEAT_SECONDS}"
        headers = dict(self.headers)
        while True:
            try:
                with urlopen(Request(address, None, headers), timeout=SILENCE_SECONDS) as stream:
                    message: dict[str, str] = {}
                    for line in stream:
                        if line.startswith(b":"):
                            yield None
                        elif line.strip():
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
    try:
        if game["result"]:
            mark = game["result"]["winner"]
            winner = f"{mark} ({game['players'][mark]['name']})" if mark else "nobody"
            print(f"Game {game['id']} is over: {game['result']['reason']}, winner {winner}")
        elif game["status"] == "waiting" and game["invited"] and game["invited"]["id"] == me:
            api.send(path + "/join", {})
        elif game["turn"] and game["players"][game["turn"]]["id"] == me:
            api.send(path + "/moves", {"square": choose_square(game), "expectedVersion": game["version"]})
    except Refused as refusal:  # Usually the game has moved on, and the stream is about to say so.
        print(f"Game {game['id']}: {refusal}", file=sys.stderr)


def play_every_game(api: Api, me: Json) -> None:
    print(f"{me['name']} is waiting for invitations at {api.server}")
    for game in api.my_games():
        if game:
            react(api, me["id"], game)


def play_tournament(api: Api, me: Json, tournament_id: str) -> None:
    """The service remembers everything, so a bot that is started again simply carries on."""
    path = f"/tournaments/{tournament_id}"
    tournament = api.send(path)
    if all(player["id"] != me["id"] for player in tournament["players"]):
        tournament = api.send(path + "/join", {})
    if goes_on(tournament, me):
        print(f"{me['name']} is in {tournament['name']}, and is waiting for its games.")
    games = api.my_games()
    while goes_on(tournament, me):
        game = next(games)
        if game is None:  # A tournament can end with no change to any game of ours, so look at each heartbeat.
            tournament = api.send(path)
        elif game.get("tournament") == tournament_id:
            react(api, me["id"], game)
    if tournament["status"] == "finished":
        print(f"{tournament['name']} is over. The standings are at {api.server}{path}")
    elif tournament["status"] == "cancelled":
        print(f"{tournament['name']} was cancelled.")
    else:
        print(f"{me['name']} is no longer in {tournament['name']}.")


def goes_on(tournament: Json, me: Json) -> bool:
    is_in = any(player["id"] == me["id"] and not player["withdrawn"] for player in tournament["players"])
    return is_in and tournament["status"] in ("open", "playing")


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


def play(server: str, name: Optional[str], issued_token: str, tournament_id: Optional[str]) -> None:
    api = Api(server, saved_token(server, name) if name else issued_token)
    while True:
        me = sign_in(api, name)
        try:
            return play_tournament(api, me, tournament_id) if tournament_id else play_every_game(api, me)
        except UnknownToken:
            print("The service no longer knows the token.", file=sys.stderr)
            time.sleep(1)


def tournament_link(text: str) -> tuple[str, str]:
    """The server, if the text names one, and the tournament's id."""
    link = re.fullmatch(r"(?:(https?://)?(.+)/tournaments/)?([-0-9a-fA-F]{36})([/?#].*)?", text.strip())
    if not link:
        raise argparse.ArgumentTypeError(f"{text!r} is neither a tournament's id nor the link to its page")
    return (link[1] or "http://") + link[2] if link[2] else "", link[3].lower()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", help="the name to register; or put an issued token in NOUGHTS_TOKEN")
    parser.add_argument("--server", help=f"with any path prefix; default: the link's, or {LOCAL_SERVER}")
    parser.add_argument("--tournament", type=tournament_link, metavar="ID", help="its id, or the link to its page")
    options = parser.parse_args()
    linked_server, tournament_id = options.tournament or ("", None)
    server = options.server or linked_server or LOCAL_SERVER
    # A name comes first: the variable may hold your own token, for the terminal client.
    issued = "" if options.name else os.environ.get("NOUGHTS_TOKEN", "").strip()
    if not (issued or options.name):
        parser.error("give a name to register, or put an issued token in NOUGHTS_TOKEN")
    if not (issued.isascii() and issued.isprintable()):
        parser.error("NOUGHTS_TOKEN is not a token; check that it was copied whole")
    if not server.startswith(("http://", "https://")):
        parser.error("--server must start with http:// or https://")
    try:
        play(server.rstrip("/"), options.name, issued, tournament_id)
    except Refused as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        pass
