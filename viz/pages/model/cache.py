"""A cache of one value for each costly function."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Value = TypeVar("Value")


class LastValueCache:
    def __init__(self) -> None:
        self._latest: dict[object, tuple[object, Any]] = {}

    def call(self, function: Callable[[*Arguments], Value], *arguments: *Arguments) -> Value:
        """The function's value, worked out again only if the arguments have changed."""
        return self.get(function, arguments, lambda: function(*arguments))

    def get(self, name: object, key: object, make: Callable[[], Value]) -> Value:
        """The value under this name, made again only if the key has changed."""
        if name not in self._latest or self._latest[name][0] != key:
            self._latest[name] = key, make()
        value: Value = self._latest[name][1]
        return value
