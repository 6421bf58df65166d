"""The one error that the command line shows without a traceback."""


class UserError(Exception):
    """A problem that the user can fix. The message names the cause and the next step."""
