"""Typed commands. A function marked ``@command`` is one, and its annotations are its shape.

Whatever comes from the page, an embedding site or another device is checked here, once.
"""

from collections.abc import Callable
from functools import cache
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    Final,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    is_typeddict,
)

_Function = TypeVar("_Function", bound=Callable[..., object])
_LARGEST: Final = 2**64


def command(function: _Function) -> _Function:
    """Mark a function or method as a command. An argument that may be None may be left out."""
    function.is_command = True  # type: ignore[attr-defined]
    return function


@cache
def commands_of(group: type | ModuleType) -> dict[str, dict[str, Any]]:
    """Return each command of a class or module, with the types of its arguments and its "return".

    An argument named ``state`` is left out, because the app passes it and the sender does not.
    """
    functions = {name: getattr(group, name) for name in dir(group)}
    return {
        name: {field: shape for field, shape in each.__annotations__.items() if field != "state"}
        for name, each in functions.items()
        if hasattr(each, "is_command")
    }


def check_command(group: type | ModuleType, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Return a command's arguments in full, or raise the ValueError that says what is wrong."""
    shape = commands_of(group).get(name)
    if shape is None:
        raise ValueError(f"there is no command {name[:40]!r}")
    names = [field for field in shape if field != "return"]
    for field in arguments:
        if field not in names:
            raise ValueError(f"{name} takes no {field[:40]!r}")
    for field in names:
        if not conforms(arguments.get(field), shape[field]):
            raise ValueError(f"{name} cannot take {repr(arguments.get(field))[:40]} as {field}")
    return {field: arguments.get(field) for field in names}


def run_command(handler: object, name: str, arguments: dict[str, Any]) -> object:
    """Check one of an object's commands, and run it."""
    checked = check_command(type(handler), name, arguments)
    return getattr(handler, name)(**checked)


def conforms(value: Any, shape: Any) -> bool:
    """Whether a JSON value has a type: a plain one, a union, Literal, list, dict or TypedDict."""
    if shape is int:
        return type(value) is int and abs(value) < _LARGEST
    if shape in (str, bool, NoneType):
        return type(value) is shape
    if shape in (object, Any):
        return True
    if is_typeddict(shape):
        return type(value) is dict and all(
            conforms(value[name], part) if name in value else name in shape.__optional_keys__
            for name, part in shape.__annotations__.items()
        )
    origin, parts = get_origin(shape), get_args(shape)
    if origin is NotRequired:
        return conforms(value, parts[0])
    if origin in (Union, UnionType):
        return any(conforms(value, part) for part in parts)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is list:
        return type(value) is list and all(conforms(item, parts[0]) for item in value)
    if origin is dict:
        return type(value) is dict and all(conforms(item, parts[1]) for item in value.values())
    raise TypeError(f"{shape} is not a type that JSON can have")
