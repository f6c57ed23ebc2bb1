"""The eggkit firmware: MicroPython first, and unchanged on CPython over simulated pins."""

VERSION = "2.0.0"


def const(value: int) -> int:
    """Stands for `micropython.const`, which CPython lacks.

    MicroPython's compiler knows `const` by its name alone. It puts the number wherever the module
    uses it, so a private constant takes no heap.
    """
    return value
