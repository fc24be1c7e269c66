"""What to call a browser in the list of a player's devices."""

#: What a User-Agent header has, and what people call it. The first that fits is used.
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "FxiOS": "Firefox", "Samsung": "Samsung Internet"}
BROWSERS |= {"Chrome": "Chrome", "CriOS": "Chrome", "Safari": "Safari"}
SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook"}
SYSTEMS |= {"Windows": "Windows", "Mac": "Mac", "Linux": "Linux"}


def label_of(user_agent: str) -> str:
    """Name a browser and its system.

    >>> label_of("Mozilla/5.0 (iPhone) Version/18.5 Safari/604.1")
    'Safari, iPhone'
    """
    return ", ".join(filter(None, (_first_in(user_agent, each) for each in (BROWSERS, SYSTEMS))))


def _first_in(user_agent: str, names: dict[str, str]) -> str:
    return next((name for part, name in names.items() if part in user_agent), "")
