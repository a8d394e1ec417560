# Written by mcp-codec-gen. Do not edit: change its spec, templates or runtime.
"""The kinds of fault, which code tests instead of a message's wording."""

from enum import StrEnum


class FaultKind(StrEnum):
    """What is wrong, as the `kind` of an error. Later releases may add kinds."""

    NOT_JSON = "not-json"
    """The frame is not one JSON value in UTF-8."""
    LIMIT = "limit"
    """Something is too large, too deep or too many."""
    REPEATED_KEY = "repeated-key"
    """An object has one key twice."""
    MISSING = "missing"
    """A required member is absent."""
    WRONG_VALUE = "wrong-value"
    """The value is not one that its place allows."""
    WRONG_SENDER = "wrong-sender"
    """The revision has the message, but not from this role."""
    OTHER_REVISION = "other-revision"
    """Only other revisions have the method, member or form."""
    NEEDS_EXTENSION = "needs-extension"
    """The value belongs to an extension that is not turned on."""
    UNPAIRED = "unpaired"
    """A response whose request is not known."""
    UNDECLARED = "undeclared"
    """The message needs a capability that was not declared."""
    ID_IN_USE = "id-in-use"
    """An open request has this id already."""
    FORBIDDEN = "forbidden"
    """The schema allows the message, but the protocol does not at this point."""
    ERROR_RESPONSE = "error-response"
    """The peer answered with an error."""
