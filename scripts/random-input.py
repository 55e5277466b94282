#!/usr/bin/env python3
"""Plays Footwork with seeded random clicks, keys and resizes, through every screen.

It fails if the game ends, reports an error, never shows a screen, or keeps growing in memory.
The game runs in a scratch folder, on an X server of its own. Needs Linux, Xvfb and xdotool.

    scripts/random-input.py target/release/footwork --minutes 10 --seed 1
"""

import argparse
import contextlib
import itertools
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MENU = "Footwork"
SCREENS = {"Match", "Play", "Learn", "Edit"}
MENU_KEYS = "12345"
DESKTOP = (1400, 900)
SECONDS_PER_VISIT = 12
# Later samples may be this much above the peak of the first half.
ALLOWED_GROWTH = 1.15
# No key for a path's separator or dots, so that what is saved stays in the scratch folder.
KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789", *"""space Tab Return BackSpace Delete Home End
        Left Right Up Down F1 F2 F5 minus equal bracketleft bracketright comma Escape""".split()]


class Window:
    def __init__(self, game, environment, dice):
        self.game, self.environment, self.dice = game, environment, dice
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", MENU).split()[0]
        self.xdotool("windowmove", self.id, 0, 0, "windowfocus", self.id)
        self.size = (1280, 720)

    def xdotool(self, *words):
        done = subprocess.run(["xdotool", *map(str, words)], env=self.environment,
                              capture_output=True, text=True, timeout=60)
        if self.game.poll() is not None:
            sys.exit(f"The game ended with code {self.game.returncode}.")
        return done.stdout.strip()

    def title(self):
        return self.xdotool("getwindowname", self.id)

    def megabytes(self):
        status = Path(f"/proc/{self.game.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) // 1024

    def somewhere(self):
        """Half of the places are near an edge, where the panels are."""
        share = self.dice.choice([self.dice.random, lambda: self.dice.betavariate(0.5, 0.5)])
        return ["mousemove", *(int(share() * side) for side in self.size)]

    def pause(self):
        return ["sleep", self.dice.choice([0, 0.02, 0.1])]

    def click(self):
        return [*self.somewhere(), *self.pause(), "click", self.dice.choice("111133")]

    def drag(self):
        button = self.dice.choice("1123")
        return [*self.somewhere(), "mousedown", button, *self.pause(),
                *self.somewhere(), *self.pause(), "mouseup", button]

    def wheel(self):
        return ["click", "--repeat", self.dice.randint(1, 8), "--delay", 5, self.dice.choice("45")]

    def key(self):
        key = self.dice.choice(KEYS)
        return ["keydown", key, *self.pause(), "keyup", key]

    def chord(self):
        held = self.dice.choice(["shift", "ctrl", "alt"])
        return ["keydown", held, *self.dice.choice([self.click, self.key])(), "keyup", held]

    def resize(self):
        self.size = [self.dice.randint(40, side) for side in DESKTOP]
        if self.dice.random() < 0.8:
            self.size = [max(side, least) for side, least in zip(self.size, (800, 500))]
        return ["windowsize", self.id, *self.size]

    def act(self):
        moves = {self.click: 40, self.drag: 15, self.wheel: 8, self.key: 25, self.chord: 10,
                 self.resize: 2}
        [move] = self.dice.choices(list(moves), list(moves.values()))
        self.xdotool(*move(), "sleep", 0.03)

    def leave_for_menu(self):
        """Esc, and now and then a click near the middle, in case a dialog asks first."""
        self.size = (1280, 720)
        self.xdotool("windowsize", self.id, *self.size)
        for attempt in range(400):
            if self.title() == MENU:
                return
            if attempt % 2 and attempt > 4:
                place = [int(side / 2 + self.dice.gauss(0, 90)) for side in self.size]
                self.xdotool("mousemove", *place, "sleep", 0.2, "click", 1, "sleep", 0.4)
            else:
                self.xdotool("key", "Escape", "sleep", 0.6)
        sys.exit(f"There was no way from '{self.title()}' to the menu.")


def play(window, minutes):
    """Gives the screens that were seen, and the memory after each visit to one."""
    seen, samples, actions = set(), [], 0
    start = time.monotonic()
    for key in itertools.cycle(MENU_KEYS):
        if time.monotonic() > start + minutes * 60:
            return seen, samples
        window.leave_for_menu()
        window.xdotool("key", "Escape", "sleep", 0.4, "key", key, "sleep", 1)
        end = time.monotonic() + SECONDS_PER_VISIT
        titles = set()
        while time.monotonic() < end:
            titles.add(window.title().split()[-1])
            window.act()
            actions += 1
        seen |= titles
        samples.append(window.megabytes())
        print(f"{time.monotonic() - start:4.0f} s {actions:6} actions {samples[-1]:5} MB ",
              *sorted(titles & SCREENS), flush=True)


def faults(seen, samples, log):
    if missed := SCREENS - seen:
        yield f"Never shown: {', '.join(sorted(missed))}."
    if re.search("ERROR|panicked", log):
        yield "The game reported an error."
    half = len(samples) // 2
    if half >= len(MENU_KEYS):
        early, late = max(samples[:half]), statistics.median(samples[-len(MENU_KEYS):])
        if late > early * ALLOWED_GROWTH:
            yield f"Memory grew from at most {early} MB to {late} MB."
    else:
        yield "The run was too short to judge memory by."


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "{}x{}x24".format(*DESKTOP)]
    with (tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as log,
          running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        environment |= {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "HOME": home, "XDG_RUNTIME_DIR": home}
        try:
            with running([arguments.binary.resolve()], cwd=home, env=environment, stderr=log) as game:
                seen, samples = play(Window(game, environment, random.Random(arguments.seed)), arguments.minutes)
        finally:
            log.seek(0)
            print(said := log.read(), end="", file=sys.stderr)
    if found := list(faults(seen, samples, said)):
        sys.exit("\n".join(found))
    print("No crash, no error, and no growing memory.")


if __name__ == "__main__":
    main()
