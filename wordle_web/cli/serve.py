"""`wordle-web serve`: the site on waitress, set up to hold a school."""

import errno
import logging
import os
import select
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from itertools import zip_longest

import click

from wordle_web.app import create_app
from wordle_web.cli.common import can_print, words_option

#: Windows watches at most 512 sockets at once, and waitress needs a few for itself.
MOST_CONNECTIONS = 500 if sys.platform == "win32" else 1000
#: Browsers keep idle connections open. Closing them soon leaves room for the next class.
IDLE_SECONDS = 20
THREADS = 8
#: Above any request or reply of the site's, so that waitress keeps none in a temporary file.
LARGEST_BODY, LARGEST_REPLY = 8 * 1024 * 1024, 64 * 1024 * 1024
#: Reserved for documentation. Asking for the way there sends nothing.
ELSEWHERE = ("192.0.2.1", 9)
#: Among the 256 colours, which no theme changes.
BLACK, WHITE = 16, 231


@click.command(short_help="Serve the site.")
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets in everyone on the network.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    envvar="PORT",
    show_default=True,
    show_envvar=True,
)
@words_option
def serve(host: str, port: int, source: str | None) -> None:
    """Serve the site until Ctrl-C. The WORDLE_* variables are its settings."""
    from waitress.server import create_server

    from wordle_web.cli.channel import Channel

    # The coach uses no linear algebra, so NumPy need not start a thread for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with _listen(host, port) as listener:
        app = create_app({"WORDS": source} if source else None)
        # Waitress warns of every request that waits its turn, as a class's requests do.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = create_server(
            app,
            sockets=[listener],
            threads=THREADS,
            connection_limit=_allow_connections(MOST_CONNECTIONS),
            asyncore_use_poll=hasattr(select, "poll"),
            channel_timeout=IDLE_SECONDS,
            cleanup_interval=IDLE_SECONDS // 4,
            inbuf_overflow=LARGEST_BODY,
            outbuf_overflow=LARGEST_REPLY,
            max_request_body_size=LARGEST_BODY,
            # The app decides which forwarded headers to believe, by WORDLE_PROXY_COUNT.
            clear_untrusted_proxy_headers=False,
        )
        server.channel_class = Channel  # type: ignore[union-attr]
        # The first process of a container ignores any signal that it does not handle.
        signal.signal(signal.SIGTERM, lambda _signal, _frame: sys.exit())
        _announce(listener, is_behind_proxy=bool(app.config["PROXY_COUNT"]))
        server.run()


def _listen(host: str, port: int) -> socket.socket:
    """Open the port before anything is logged, so that a failure is the only line printed."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        is_dual = host.strip("[]") == "::" and socket.has_dualstack_ipv6()
        address = host.strip("[]"), port
        return socket.create_server(address, family=family, backlog=1024, dualstack_ipv6=is_dual)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = (
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            )
        else:
            message = f"Cannot listen on {host}, port {port}: {getattr(error, 'strerror', error)}"
        raise click.ClickException(message) from None


def _allow_connections(wanted: int) -> int:
    """Raise the limit on open files, which is 256 on macOS, and give the connections that fit."""
    if sys.platform == "win32":
        return wanted
    import resource

    spare = 64
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < wanted + spare:
        allowed = wanted + spare if most < 0 else min(wanted + spare, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
        return allowed - spare
    return wanted


def _announce(listener: socket.socket, *, is_behind_proxy: bool) -> None:
    bound, port = listener.getsockname()[:2]
    lacks_ipv4 = bound == "::" and not socket.has_dualstack_ipv6()
    if ip_address(bound).is_loopback or is_behind_proxy or lacks_ipv4:
        click.echo(f"Serving at {_url(bound, port)}")
    elif addresses := _network_addresses() if ip_address(bound).is_unspecified else [bound]:
        first, *others = (_url(address, port) for address in addresses)
        click.echo(f"Pupils open {first}")
        _show_code(first)
        if others:
            click.echo(f"If that does not open for them, try {' or '.join(others)}")
    else:
        click.echo(f"Serving on port {port}, but this computer seems to be on no network.")
    click.echo("Press Ctrl-C to stop.")


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def _network_addresses() -> list[str]:
    """This computer's addresses, the likeliest first: the others are often virtual machines'."""
    import ifaddr

    ips = (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    addresses = (ip_address(str(ip.ip)) for ip in ips)
    usable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    routed = _default_route_address()
    return sorted(
        usable, key=lambda each: (each != routed, not each.startswith(("192.168.", "10.")))
    )


def _default_route_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(ELSEWHERE)
        return str(probe.getsockname()[0])
    return None


def _show_code(url: str) -> None:
    import segno

    # In its own black and white. The terminal's colours would invert it on a light background.
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    if can_print("▀▄█"):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=rows[0])
        lines = ("".join("█▀▄ "[2 * a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
        click.echo("\n".join(click.style(line, fg=WHITE, bg=BLACK) for line in lines))
    else:
        squares = [click.style("  ", bg=WHITE), click.style("  ", bg=BLACK)]
        click.echo("\n".join("".join(squares[is_dark] for is_dark in row) for row in rows))
