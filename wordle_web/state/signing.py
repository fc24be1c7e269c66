"""Flask's own cookie format, without the work that it would repeat on every request."""

import json
import zlib
from datetime import datetime
from functools import lru_cache
from typing import Any

from itsdangerous import Signer, TimestampSigner, URLSafeTimedSerializer, base64_encode

#: Most of zlib's time on a cookie goes on clearing tables, so these are sized for 4 KB.
WINDOW_BITS, MEMORY_LEVEL = 12, 4
MOST_REMEMBERED = 512


class QuickSerializer(URLSafeTimedSerializer):
    def __init__(self, secret_key: str, salt: str) -> None:
        # Plain JSON: every value is a string, so none needs Flask's tags.
        super().__init__(secret_key, salt=salt, serializer=json)
        derived = Signer(secret_key, salt, key_derivation="hmac").derive_key()
        self._signer = TimestampSigner(derived, key_derivation="none")
        #: A move comes with the very cookies that its board did, so they are checked once.
        self.open = lru_cache(MOST_REMEMBERED)(self._open)

    def _open(self, text: str) -> tuple[Any, datetime]:
        """What was signed, which must not be changed, and when. Raises `BadData`."""
        data, signed_at = self.loads(text, return_timestamp=True)
        return data, signed_at

    def make_signer(self, salt: str | bytes | None = None) -> TimestampSigner:
        return self._signer

    def dump_payload(self, obj: Any) -> bytes:
        packer = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=WINDOW_BITS, memLevel=MEMORY_LEVEL)
        # The dot marks a compressed payload.
        return b"." + base64_encode(packer.compress(json.dumps(obj).encode()) + packer.flush())
