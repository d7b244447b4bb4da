"""What the page is to say, as an id and arguments. The catalogue in web/locales/ has the words."""

from typing import Final, NamedTuple, NotRequired, TypedDict

MAX_EXACT: Final = 2**53 - 1
"""JavaScript rounds any whole number that is larger."""


class Message(TypedDict):
    """An argument is a number, a text that stands as it is, a message, or a list of those."""

    id: str
    args: NotRequired[dict[str, object]]


def say(message_id: str, /, **args: object) -> Message:
    return {"id": message_id, "args": args} if args else {"id": message_id}


def ask(question: str, /, **args: object) -> Message:
    """Return a question to confirm. Its title, detail and two answers are ``ask.QUESTION.*``."""
    return say(question, **args)


class Refusal(NamedTuple):
    """Makes the error for bad input that a player may meet. ``text`` is for programmers."""

    text: str

    def saying(self, message_id: str, /, **args: object) -> ValueError:
        """Return a plain ValueError, as the Python interface promises, with a message in it."""
        error = ValueError(self.text)
        vars(error)["message"] = say(message_id, **{name: _exact(v) for name, v in args.items()})
        return error


def _exact(value: object) -> object:
    return str(value) if isinstance(value, int) and abs(value) > MAX_EXACT else value


def reason(error: ValueError) -> Message:
    """Return an error's message. One that only a programmer can act on is quoted in English."""
    message: Message = vars(error).get("message") or say("text", text=str(error))
    return message
