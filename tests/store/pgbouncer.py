"""PgBouncer in transaction mode, as hosting firms put it in front of PostgreSQL."""

import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from sqlalchemy import make_url

from tools.trial.servers import Server, free_port

#: With so few connections, every client is handed one that another has just used.
CONFIGURATION = """
[databases]
* = host={url.host} port={url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users
pool_mode = transaction
default_pool_size = 2
server_idle_timeout = 5
"""


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pooling(postgres):
    url, port = make_url(postgres.url), free_port()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "users").write_text(f'"{url.username}" "{url.password}"')
        (folder / "pgbouncer.ini").write_text(CONFIGURATION.format(url=url, port=port))
        # It refuses to run as root.
        user = ["--user=postgres"] if os.geteuid() == 0 else []
        server = Server([find_pgbouncer(), *user, "pgbouncer.ini"], port, folder)
        try:
            yield SimpleNamespace(url=url.set(port=port).render_as_string(hide_password=False))
        finally:
            server.kill()
