"""Imports put off until they are needed, because start-up is most of a command's time."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import Any, TypeVar

Value = TypeVar("Value")


def deferred(module: str, function: str) -> Callable[..., Any]:
    """A function whose module is imported at its first call."""
    return lambda *arguments: getattr(import_module(module), function)(*arguments)


class Imported(Mapping[str, Value]):
    """For each name, the value NAME of the module `package.name`."""

    def __init__(self, package: str, *names: str) -> None:
        self._modules = {name: f"{package}.{name}" for name in names}

    def __getitem__(self, name: str) -> Value:
        value: Value = getattr(import_module(self._modules[name]), name.upper())
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)
