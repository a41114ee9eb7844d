"""Faultbook, a self-hosted troubleshooting knowledge base.

Its public interface is the command line, the HTTP API, the settings and the file formats.
Every module whose name starts with an underscore is private and may change in any release.
"""

from importlib.metadata import version as _version

__all__ = ["__version__"]

__version__ = _version("faultbook")
