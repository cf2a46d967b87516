"""The HTTP service and its page."""

from webacro.server.running import serve, serving
from webacro.server.settings import BackendChoice, Settings

__all__ = ["BackendChoice", "Settings", "serve", "serving"]
