"""The ways in which a model gives no result. All have exit status 4."""

from groundbook.errors import OutOfReach


class Unavailable(OutOfReach):
    """The endpoint is down or busy. The same request may succeed later, with nothing changed."""

    seconds: float | None = None  # the pause that it asks for


class RateLimited(Unavailable):
    """The endpoint wants fewer requests for now."""


class BadReply(OutOfReach):
    """This request got no usable reply, though another might. The message never quotes a reply."""


class TooLong(BadReply):
    """The request does not fit the model. Split the work; repeating it will not help."""


class Truncated(TooLong):
    """The reply was cut off."""


class TimedOut(BadReply):
    """No reply came in time. The request was not repeated."""


class Declined(BadReply):
    """The model, or a filter in front of it, refused."""


class Malformed(BadReply):
    """The reply is empty, or has not the shape that was asked for."""


class NoCompletion(Malformed):
    """What answered is not a chat endpoint, so no other request will fare better."""
