"""Database URLs as hosting firms give them out."""

import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from requests.utils import DEFAULT_CA_BUNDLE_PATH
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from wordle_web.connections import UnreachableError

_POSTGRES_DRIVERS = ("psycopg", "psycopg2", "pg8000")
_SSL_MODES = ("disabled", "preferred", "required", "verify_ca", "verify_identity")
_EXTRAS = {"postgresql": "postgresql", "mysql": "mariadb", "mariadb": "mariadb"}


def parse_url(text: str) -> URL:
    """Read a URL, and give it a driver that is installed if it names none."""
    invalid = UnreachableError("it is not a valid database URL (percent-encode any password)")
    try:
        url = make_url(re.sub(r"^postgres\b", "postgresql", text))
    except (ArgumentError, ValueError):
        raise invalid from None
    if re.search("[@&=]", url.host or ""):
        raise invalid
    if url.drivername in {"mysql", "mariadb"}:
        return url.set(drivername=f"{url.drivername}+pymysql")
    if url.drivername == "postgresql":
        driver = next(filter(find_spec, _POSTGRES_DRIVERS), _POSTGRES_DRIVERS[0])
        return url.set(drivername=f"postgresql+{driver}")
    return url


def options_of(url: URL) -> dict[str, str]:
    return {name: values[-1] for name, values in url.normalized_query.items()}


def make_engine(url: URL, **settings: Any) -> Engine:
    options, arguments = options_of(url), settings.pop("connect_args", {})
    if url.drivername.endswith("+psycopg"):
        # PgBouncer shares its connections out, and with them each statement that was prepared.
        arguments = {"prepare_threshold": None}
    if options.keys().isdisjoint({"ssl-mode", "ssl-ca"}) or not url.drivername.endswith("+pymysql"):
        return create_engine(url, connect_args=arguments, **settings)
    # These are MySQL's own options, which PyMySQL does not know.
    arguments = _tls_arguments(options.get("ssl-mode", "verify_ca").lower(), options)
    url = url.difference_update_query(["ssl-mode", "ssl-ca", "ssl_ca"])
    engine = create_engine(url, connect_args=arguments, **settings)
    if "ssl" in arguments:
        event.listen(engine, "connect", _insist_on_tls)
    return engine


@contextmanager
def explaining(url: URL) -> Iterator[None]:
    """Turn whatever goes wrong with a database into an `UnreachableError`."""
    try:
        yield
    except ImportError as error:
        extra = _EXTRAS.get(url.get_backend_name())
        advice = f"; in a clone, run: pip install '.[{extra}]'" if extra else ""
        raise UnreachableError(f"its database driver is not installed ({error}){advice}") from None
    # Drivers refuse unknown or ill-formed URL options with TypeError and ValueError.
    except (SQLAlchemyError, OSError, TypeError, ValueError) as error:
        raise UnreachableError(f"the database cannot be read: {cause_of(error, url)}") from None


def cause_of(error: Exception, url: URL) -> str:
    """Give the driver's own words for an error, in one line and with no password."""
    cause = str(getattr(error, "orig", error))
    for secret in filter(None, [url.password, options_of(url).get("password")]):
        cause = cause.replace(secret, "***")
    return " ".join(cause.split())


def _insist_on_tls(connection: Any, _record: object) -> None:
    """Some versions of PyMySQL carry on in the clear when the server has no TLS."""
    with connection.cursor() as cursor:
        cursor.execute("SHOW STATUS LIKE 'Ssl_cipher'")
        if not cursor.fetchone()[1]:
            raise UnreachableError("ssl-mode asks for SSL, but the server does not offer it")


def _tls_arguments(mode: str, options: dict[str, str]) -> dict[str, Any]:
    if mode not in _SSL_MODES:
        raise UnreachableError(f"ssl-mode must be one of: {', '.join(_SSL_MODES).upper()}")
    if mode in {"disabled", "preferred"}:
        return {"ssl_disabled": mode == "disabled"}
    authority = options.get("ssl-ca") or options.get("ssl_ca")
    if mode == "required" and not authority:
        return {"ssl": {"verify_mode": False}}
    # With no file of authorities named, PyMySQL would check no host name.
    authority = authority or ssl.get_default_verify_paths().cafile or DEFAULT_CA_BUNDLE_PATH
    return {"ssl": {"ca": authority, "check_hostname": mode == "verify_identity"}}
