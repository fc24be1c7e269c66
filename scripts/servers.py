"""Running the recipes of docs/hosting.md on loopback, for the tests and the scale trial.

The commands and the nginx configuration are read from that page, so what runs is what it says.
"""

import os
import re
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

ROOT = Path(__file__).resolve().parent.parent
HOSTING = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
START_SECONDS = 60

NGINX_MAIN = """
daemon off;
pid nginx.pid;
events {{ worker_connections 1024; }}
http {{
    log_format upstreams $upstream_addr;
    access_log upstreams.log upstreams;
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


def start_recipe(program: str, port: int, folder: Path, **settings: str) -> Server:
    """Start "waitress-serve" or "gunicorn" as documented, with `settings` over the page's own."""
    [block] = re.findall(rf"```sh\n((?:export .*\n)+{program} .*)\n```", HOSTING)
    *exports, line = block.splitlines()
    environment = dict(shlex.split(export)[1].split("=") for export in exports)
    _, *arguments = shlex.split(re.sub(r"[\d.]+:800\d", f"127.0.0.1:{port}", line))
    command = [sys.executable, "-m", program.removesuffix("-serve"), *arguments]
    local = {
        "WORDLE_TRUSTED_HOSTS": "127.0.0.1",
        "HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    return Server(command, port, folder, **(environment | local | settings))


def start_nginx(
    upstreams: list[int], folder: Path, prefix: str = ""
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
        "listen 443": f"listen 127.0.0.1:{port}",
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
