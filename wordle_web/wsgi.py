"""The application object for WSGI servers."""

import os
import sys

from wordle_web import StartupError, create_app

# The status that tells gunicorn to stop, instead of restarting the worker for ever.
FAILED_TO_BOOT = 3

# The coach uses no linear algebra, so NumPy need not start a thread for each core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

try:
    app = create_app()
except StartupError as error:
    error.show()
    sys.exit(FAILED_TO_BOOT)
