"""The application object for WSGI servers."""

import sys

from wordle_web import StartupError, create_app

# The status that tells gunicorn to stop, instead of restarting the worker for ever.
FAILED_TO_BOOT = 3

try:
    app = create_app()
except StartupError as error:
    error.show()
    sys.exit(FAILED_TO_BOOT)
