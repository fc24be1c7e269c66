"""Show that one server holds a school, and that more scale is more copies, on loopback.

Behind nginx, 200 players finish games while one of two servers is killed and restarted, and their
PostgreSQL crashes and comes back. So do 300 pupils and a group. Then the key is rotated by the
documented steps. A lost or doubled guess or result, or anything that stops opening, fails the run.
"""

import json
import os
import secrets
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from tools.trial.postgres import find_postgres, postgres
from tools.trial.school import hold_a_school
from tools.trial.servers import Server, find_nginx, free_port, start_nginx, start_recipe
from tools.trial.sharing import Sharers
from tools.trial.visitor import Visitor, expect

PLAYERS = 200
GAMES = 4
GUESSES = ["crane", "moist", "bulky", "fjord", "float"]
ANSWER = GUESSES[-1]
OLD, NEW = secrets.token_hex(32), secrets.token_hex(32)
#: Each server in turn takes each key with its fallbacks.
ROTATION = [(OLD, f"{OLD},{NEW}"), (NEW, OLD)]


class Player:
    def __init__(self, visitor: Visitor) -> None:
        self.visitor = visitor
        self.guesses_made = 0
        self.links: list[str] = []
        self.codes: list[str] = []
        self.api_tokens: list[str] = []

    def play_games(self) -> None:
        page = self.visitor.open()
        for _ in range(GAMES):
            for turn, word in enumerate(GUESSES, 1):
                page = self.visitor.submit(page, guess=word)
                expect(page.guesses, GUESSES[:turn])
                self.guesses_made += 1
            page = self.visitor.submit(page)
        self.board = page
        self.untouched_tab = self.visitor.open("daily/2026-01-01")
        self.check_stats()

    def check_stats(self) -> None:
        figures = self.visitor.open("stats").find_all(r'data-stat="(?!share)[\w-]+">(\d+)')
        expect(figures, ["0"] * 4 + [str(GAMES)] * 4)

    def store_things(self) -> None:
        made = self.visitor.submit(self.visitor.open("challenge"), word="Zoe")
        self.links += made.find_all(r'id="challenge-link"[^>]*href="([^"]+)"')
        self.codes += self.visitor.open("transfer").find_all(r'id="transfer-code"[^>]*>([^<]+)')
        self.api_tokens.append(json.loads(self.visitor.open("api/games", b"{}").body)["token"])

    def carry_on(self) -> None:
        """Guess in the form that was open before the restart, and open the oldest and newest."""
        played = GUESSES[: len(self.board.guesses) + 1]
        self.board = self.visitor.submit(self.board, guess=played[-1])
        expect(self.board.guesses, played)
        self.check_stats()
        self.store_things()
        for index in (0, -1):
            self.visitor.open(self.links[index])
            self.visitor.open(f"api/games/{self.api_tokens[index]}")
            asked = self.visitor.submit(self.visitor.open("transfer"), code=self.codes[index])
            expect(asked.find_all("<h1>(.*)</h1>"), ["Add these stats?"])

    def use_untouched_tab(self) -> None:
        expect(self.visitor.submit(self.untouched_tab, guess=ANSWER).guesses, [ANSWER])


class Site:
    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self._folder = folder
        self._cleanup = cleanup
        (folder / "words.txt").write_text(ANSWER)
        self.database = cleanup.enter_context(postgres())
        self.servers: dict[int, Server] = {}
        for _ in range(2):
            self.restart(free_port(), OLD)
        self.nginx, self.tls = start_nginx(list(self.servers), folder)
        cleanup.callback(self.nginx.kill)

    def restart(self, port: int, key: str, fallback: str = "") -> None:
        if port in self.servers:
            self.servers[port].kill()
        server = start_recipe(
            "The internet",
            port,
            self._folder,
            WORDLE_WORDS="words.txt",
            WORDLE_DATABASE=self.database.url,
            WORDLE_SECRET_KEY=key,
            WORDLE_SECRET_KEY_FALLBACKS=fallback,
        )
        self._cleanup.callback(server.kill)
        self.servers[port] = server

    def upstreams(self) -> list[str]:
        """For each request so far, the servers that nginx tried."""
        lines = (self._folder / "wordle.log").read_text().splitlines()
        return [line.rpartition(" via ")[2] for line in lines]


def survive_a_crash(site: Site, players: list[Player], pool: ThreadPoolExecutor) -> None:
    total = PLAYERS * GAMES * len(GUESSES)
    games = [pool.submit(player.play_games) for player in players]

    def wait_for(share: float) -> None:
        while sum(player.guesses_made for player in players) < share * total:
            if all(game.done() for game in games):
                return
            time.sleep(0.02)

    victim = next(iter(site.servers))
    wait_for(0.15)
    site.servers[victim].kill()
    wait_for(0.25)
    site.restart(victim, OLD)
    restarted_at = len(site.upstreams())
    site.database.crash()
    wait_for(0.6)
    site.database.start()
    for game in games:
        game.result()

    upstreams = site.upstreams()
    retried = sum("," in line for line in upstreams)
    served_again = upstreams[restarted_at:].count(f"127.0.0.1:{victim}")
    expect((retried > 0, served_again > 0), (True, True))
    print(f"{PLAYERS} players made {total:,} guesses in {len(upstreams):,} requests.")
    print(f"nginx retried {retried}; the killed server took {served_again:,} after its restart.")
    print("No guess was lost or doubled.")


def share_through_a_crash(site: Site, sharers: Sharers) -> None:
    """One word is played with no database, and the next while a server is killed."""
    site.database.crash()
    with sharers.playing():
        pass
    site.database.start()
    with sharers.playing():
        site.restart(next(iter(site.servers)), OLD)


def survive_a_rotation(
    site: Site, players: list[Player], sharers: Sharers, pool: ThreadPoolExecutor
) -> None:
    list(pool.map(Player.store_things, players))
    for key, fallback in ROTATION:
        for port in site.servers:
            with sharers.playing():
                site.restart(port, key, fallback)
            list(pool.map(Player.carry_on, players))
    list(pool.map(Player.use_untouched_tab, players))
    print("Games, stats, open forms, links, codes and tokens survived each step of the rotation.")
    sharers.check()


def main() -> None:
    if not (find_nginx() and find_postgres()):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "-y", "nginx-light", "postgresql"], check=True)
    hold_a_school()
    with ExitStack() as cleanup:
        site = Site(Path(cleanup.enter_context(tempfile.TemporaryDirectory())), cleanup)
        address = f"https://127.0.0.1:{site.nginx.port}/"
        players = [Player(Visitor(address, site.tls)) for _ in range(PLAYERS)]
        pool = cleanup.enter_context(ThreadPoolExecutor(PLAYERS))
        survive_a_crash(site, players, pool)
        sharers = Sharers(lambda: Visitor(address, site.tls), pool)
        share_through_a_crash(site, sharers)
        survive_a_rotation(site, players, sharers, pool)
