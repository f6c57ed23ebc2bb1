"""The little that the core asks of whatever it runs on. It is for mypy, and is never loaded."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from eggkit.apps.services import Parts

    class Board(Parts, Protocol):
        """The hardware, as the status and the self-test see it."""

        def free_heap(self) -> int:
            """Collects garbage, and gives the bytes that are then free."""
