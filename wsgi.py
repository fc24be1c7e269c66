"""Lets `flask run` and `gunicorn wsgi:app` find the game in a clone."""

from wordle_web.wsgi import app

__all__ = ["app"]
