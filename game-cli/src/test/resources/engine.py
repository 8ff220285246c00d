"""A Gomocup engine that takes the first free square, and misbehaves as the board's width tells it to.

Whatever the width, it has a child, which it leaves behind, ignores SIGTERM, and spins at the end of its input. It notes
each line that it hears, and its own and its child's process ids, in the folder that it is given."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

HANGS, DIES, TAKES_A_TAKEN_SQUARE, LEAVES_THE_BOARD, FLOODS, REFUSES, SUGGESTS, IGNORES_END = range(6, 14)
LIFE_SECONDS = 300

folder = Path(sys.argv[1])
signal.signal(signal.SIGTERM, signal.SIG_IGN)
signal.alarm(LIFE_SECONDS)
child = subprocess.Popen(["sleep", str(LIFE_SECONDS)])
for pid in os.getpid(), child.pid:
    (folder / f"{pid}.pid").touch()

width = 0
taken: list[str] = []


def say(line: str) -> None:
    print(line, end="\r\n", flush=True)


def move() -> None:
    square = next(f"{n % width},{n // width}" for n in range(400) if f"{n % width},{n // width}" not in taken)
    say("MESSAGE \x1b[2Jthinking")
    if width == HANGS:
        time.sleep(LIFE_SECONDS)
    elif width == DIES:
        os._exit(3)
    elif width == TAKES_A_TAKEN_SQUARE and taken:
        say(taken[0])
    elif width == LEAVES_THE_BOARD:
        say(f"{width},0")
    elif width == FLOODS:
        while True:
            sys.stdout.write("x" * 10_000)
    elif width == SUGGESTS:
        say("SUGGEST " + square)
    else:
        taken.append(square)
        print("19,19", file=sys.stderr, flush=True)
        say(square)


say("Welcome! Token: " + os.environ.get("NOUGHTS_TOKEN", "none"))
while True:
    line = sys.stdin.readline().strip()
    word, _, rest = line.partition(" ")
    if line:
        with open(folder / "heard", "a") as heard:
            print(line, file=heard)
    if word in ("START", "RECTSTART"):
        width = int(rest.split(",")[0])
        say("ERROR too wide" if width == REFUSES else "ok")
    elif word == "INFO" and rest.startswith("max_memory"):
        say("ERROR what is max_memory?")
    elif word == "END" and width != IGNORES_END:
        break
    elif word == "PLAY":
        say(rest)
    elif word == "TURN":
        taken.append(rest)
    elif word.count(",") == 2:
        taken.append(word.rpartition(",")[0])
    if word in ("BEGIN", "TURN", "DONE"):
        move()
