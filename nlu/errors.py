"""Errors that a user can act on. Each message gives the cause and, where there is one, the fix."""


class NluError(Exception):
    """The root of this package's errors. The command line prints these without a traceback."""


class DataError(NluError):
    """A data file cannot be read, or cannot be trained on."""


class ConfigError(NluError):
    """A preset or configuration file asks for something that does not exist."""


class ModelError(NluError):
    """A model folder is missing, damaged or too new, or cannot be written."""


class BackendError(NluError):
    """A backend cannot run on this machine, or disagrees with the reference."""


class InvalidTurnError(NluError):
    """A turn is past a limit or is not text. Sending it again will not help."""
