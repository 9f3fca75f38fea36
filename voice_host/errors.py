class UserError(Exception):
    """A wrong flag, file or setting. The message names the place and the cause, and is shown as it is."""
