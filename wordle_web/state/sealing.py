"""Encryption for what a player carries but must not read. A signed cookie alone hides nothing."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum

from cryptography.exceptions import InvalidTag
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from itsdangerous import Signer

LONGEST_IN_A_LINK = 4096


class Purpose(StrEnum):
    """What is sealed. Each has its own keys, so that the API cannot open a cookie or a link."""

    COOKIE = "cookie"
    API = "api"
    CHALLENGE = "challenge"
    ANALYSIS = "analysis"
    TRANSFER = "transfer"
    WORD_SET = "set"
    TEACHER = "teacher"
    SET_KEY = "set key"
    CLASS_KEY = "class key"
    EDITOR = "editor"
    MEMBER = "member"
    STORE = "store"
    #: What a form carries from one page to the next.
    FORM = "form"


class UnreadableError(ValueError):
    """Stored data that is damaged, sealed with another key, or of an unknown version."""


class Sealer:
    def __init__(self, secret_keys: Sequence[str]) -> None:
        """Derive the keys. The last secret seals, and any of them opens, as in itsdangerous."""
        self._fernets = {
            purpose: MultiFernet(
                Fernet(urlsafe_b64encode(_derive(secret, purpose))) for secret in secret_keys[::-1]
            )
            for purpose in Purpose
        }
        self._sivs = [AESSIV(_derive(secret, "hand-in code")) for secret in reversed(secret_keys)]
        self._bound_sivs = [AESSIV(_derive(secret, "store row")) for secret in secret_keys[::-1]]
        #: Checks hand-in codes of version 1, which were only signed.
        self.signer = Signer(secret_keys, salt="wordle-web hand-in")

    def seal(self, purpose: Purpose, data: bytes) -> str:
        """A token that chat apps leave whole.

        They drop a final "=", "_" or "-" from a link, and take "__" for the start of italics. No
        token expires, so none has a time in it, which could hold "__" for hours on end.
        """
        while True:
            token = self._fernets[purpose].encrypt_at_time(data, 0).decode().rstrip("=")
            if token[-1].isalnum() and ("__" not in token or len(token) > LONGEST_IN_A_LINK):
                return token

    def unseal(self, purpose: Purpose, token: str) -> bytes:
        try:
            padded = (token + "=" * (-len(token) % 4)).encode("ascii")
            # Base64 forgives stray characters, which would give one token many spellings.
            if urlsafe_b64encode(urlsafe_b64decode(padded)).decode().rstrip("=") != token:
                raise UnreadableError
            return self._fernets[purpose].decrypt(padded)
        except (InvalidToken, ValueError):
            raise UnreadableError from None

    def seal_briefly(self, data: bytes) -> bytes:
        """For a code that people pass on by hand: AES-SIV adds 16 bytes, and Fernet about 65."""
        return self._sivs[0].encrypt(data, None)

    def unseal_brief(self, sealed: bytes) -> bytes:
        return _decrypt(self._sivs, sealed, None)

    def seal_bound(self, data: bytes, labels: Sequence[str]) -> bytes:
        """Encrypt data so that it opens only for a reader who gives the same labels."""
        return self._bound_sivs[0].encrypt(data, [label.encode() for label in labels])

    def unseal_bound(self, sealed: bytes, labels: Sequence[str]) -> bytes:
        return _decrypt(self._bound_sivs, sealed, [label.encode() for label in labels])


def _decrypt(sivs: Sequence[AESSIV], sealed: bytes, labels: list[bytes] | None) -> bytes:
    for siv in sivs:
        with suppress(InvalidTag, ValueError):
            return siv.decrypt(sealed, labels)
    raise UnreadableError


def _derive(secret: str, purpose: str) -> bytes:
    derivation = HKDF(SHA256(), length=32, salt=None, info=f"wordle-web {purpose}".encode())
    return derivation.derive(secret.encode())
