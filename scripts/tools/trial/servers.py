"""Running the recipes of docs/hosting.md on loopback, for the tests and the scale trial.

The commands and the nginx configuration are read from that page, so what runs is what it says.
"""

import os
import re
import secrets
import shlex
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HOSTING = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
START_SECONDS = 60
#: In place of the page's, which is refused.
KEY = secrets.token_hex(32)

NGINX_MAIN = """
daemon off;
pid nginx.pid;
events {{ worker_connections 1024; }}
http {{
    access_log access.log;
    client_body_temp_path temp; fastcgi_temp_path temp; proxy_temp_path temp;
    scgi_temp_path temp; uwsgi_temp_path temp;
    # Under root, workers run as nobody and cannot reach the folder above.
    proxy_max_temp_file_size 0;
    {site}
}}
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def find_nginx() -> str | None:
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


class Server:
    """A process group of our own, listening on a loopback port."""

    def __init__(self, command: list[str], port: int, folder: Path, **environment: str) -> None:
        self.port = port
        self.log = folder / f"{port}.log"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("WORDLE_")}
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                command,
                cwd=folder,
                env={**inherited, "PYTHONPATH": str(ROOT), **environment},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.pid = self._process.pid
        deadline = time.monotonic() + START_SECONDS
        while not self._is_listening():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{command[0]} did not start:\n{self.log.read_text()}")
            time.sleep(0.05)

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self) -> None:
        """End it with no warning, workers and all."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


def recipe(heading: str) -> tuple[str, dict[str, str]]:
    """The command that serves the game under a heading of the page, and its variables."""
    section = HOSTING.partition(f"## {heading}\n")[2]
    found = re.search(r"^((?:export .*\n)*)((?:wordle-web serve|gunicorn).*)$", section, re.M)
    if not found:
        raise LookupError(f"docs/hosting.md has no recipe under {heading!r}")
    exports = found[1].replace("YOUR-KEY", KEY).splitlines()
    return found[2], dict(shlex.split(line)[1].split("=") for line in exports)


def start_recipe(heading: str, port: int, folder: Path, **settings: str) -> Server:
    """Start a documented recipe, with `settings` over the page's own."""
    line, environment = recipe(heading)
    return start_line(line, port, folder, environment, **settings)


def start_line(
    line: str, port: int, folder: Path, environment: dict[str, str], **settings: str
) -> Server:
    """Run a documented command with this Python, on a loopback port."""
    program, *arguments = shlex.split(
        re.sub(r"\b800\d", str(port), line.replace("0.0.0.0", "127.0.0.1"))
    )
    command = [sys.executable, "-m", Path(program).name.replace("-", "_"), *arguments]
    if "serve" in arguments and "PORT" not in settings:
        command += ["--port", str(port)]
    local = {
        "WORDLE_DATA": str(folder / "data") if "WORDLE_DATA" in environment else "",
        "WORDLE_TRUSTED_HOSTS": "127.0.0.1",
        "HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    return Server(command, port, folder, **(environment | local | settings))


def start_nginx(
    upstreams: list[int], folder: Path, prefix: str = "", plain_port: int | None = None
) -> tuple[Server, ssl.SSLContext]:
    """Start nginx as documented, and give a TLS context that trusts its new certificate."""
    port = free_port()
    openssl = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
    names = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(
        f"{openssl} {names} {files}".split(), cwd=folder, check=True, capture_output=True
    )

    [site] = re.findall(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)
    [server_line] = re.findall(r"server 127.*;", site)
    for documented, local in {
        "/etc/letsencrypt/live/example.org": str(folder),
        "/var/log/nginx": str(folder),
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain_port or free_port()}",
        "413 /": f"413 {prefix}/",
        "location /": f"location {prefix}/",
        'X-Forwarded-Prefix ""': f'X-Forwarded-Prefix "{prefix}"',
        server_line: "\n".join(server_line.replace("8001", str(each)) for each in upstreams),
    }.items():
        site = site.replace(documented, local)
    (folder / "nginx.conf").write_text(NGINX_MAIN.format(site=site))
    command = [str(find_nginx()), "-p", str(folder), "-c", "nginx.conf", "-e", "nginx.log"]
    return Server(command, port, folder), ssl.create_default_context(
        cafile=folder / "fullchain.pem"
    )
