"""The pages that link a player's devices. Their rules are in `wordle_web.devices`."""

from wordle_web.web.devices.views import blueprint

__all__ = ["blueprint"]
