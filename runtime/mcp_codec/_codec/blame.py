"""Says why a write failed, and whether the value or the revision is to blame."""

from collections.abc import Callable
from typing import Any, TypeAlias

from .._core.context import Context, Fault, Misfit, Path, Refusal, pointer
from .._core.data import plain_copy
from .._core.errors import EncodeError, VersionError
from .tables import ANY_REVISION

# Takes the value, its path, and the revision whose writers to use.
Write: TypeAlias = Callable[[Any, Path, str], Any]


def encode_error(failure: Exception, write: Write, value: Any, at: Context) -> EncodeError:
    """Write the value for any revision: if that fails too, the value is simply wrong."""
    error: type[EncodeError] = VersionError if isinstance(failure, Fault) else EncodeError
    try:
        plain_copy(write(value, at, ANY_REVISION), at)
    except Refusal:
        pass
    except Misfit as misfit:
        error = EncodeError
        if not isinstance(failure, Misfit) or pointer(failure.at) != pointer(misfit.at):
            failure = misfit
    except Exception:
        error = EncodeError
    if isinstance(failure, RecursionError):
        failure = Fault(at, "the value is nested too deeply, or contains itself. Flatten it.")
    elif not isinstance(failure, Fault):
        failure = Fault(at, f"the value cannot be written ({type(failure).__name__}).")
    message = failure.explain()
    if error is VersionError and isinstance(failure, Misfit):
        message += "\nOnly other revisions allow this value: change it for this peer."
    return error(message, path=pointer(failure.at), revision=at.revision)
