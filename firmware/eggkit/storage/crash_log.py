"""The last few crashes, for `eggkit doctor`. Its size is bounded however often the kit fails."""

import sys
from binascii import crc32
from io import StringIO

from eggkit import VERSION, const
from eggkit.storage import loading
from eggkit.storage.stored_file import StoredFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from eggkit.storage.files import Files
    from eggkit.storage.store_parts import Store
    from eggkit.storage.stored_file import Notices

MOST_CRASHES = 4
LONGEST_TRACE = 500
_LONGEST_ERROR = const(120)


class CrashLog(StoredFile):
    """It needs no game and no setting, since they may be what is broken."""

    NAME = "crashes.json"
    CONTENTS = "crash log"
    MOST_BYTES = 8000

    def __init__(self, files: "Files") -> None:
        super().__init__(files)
        # Oldest first. The Pico has no calendar, so order is all that can be known.
        self.crashes: list[dict[str, Any]] = []

    def load(self, notices: "Notices | None" = None) -> None:
        """Damage is added to the running kit's `notices`, or else to those on flash."""
        if self.NAME in self.files.names():
            loading.load_file(self, self._take, notices or loading.load_notices(self.files))

    def add(self, trace: str) -> str:
        """Gives a code for the display, the same whenever the same fault comes back."""
        code = f"E{crc32(trace.encode()) % 1000:03d}"
        times = sum([crash["times"] for crash in self.crashes if crash["code"] == code]) + 1
        others = [crash for crash in self.crashes if crash["code"] != code]
        # The end of a trace is where the fault is.
        crash = {"code": code, "times": times, "version": VERSION, "trace": trace[-LONGEST_TRACE:]}
        self.crashes = (others + [crash])[-MOST_CRASHES:]
        return code

    def holds(self, trace: str) -> bool:
        """Whether the same error has been logged at the same line."""
        fault = "\n".join(trace.split("\n")[-3:])[-LONGEST_TRACE:]
        return any(crash["trace"].endswith(fault) for crash in self.crashes)

    def _take(self, data: "dict[str, Any]") -> None:
        self.crashes = [
            {
                "code": str(crash["code"]),
                "times": int(crash["times"]),
                "version": str(crash["version"]),
                "trace": str(crash["trace"]),
            }
            for crash in data["crashes"]
        ]

    def _data(self) -> "dict[str, Any]":
        return {"crashes": self.crashes}


class GameFault:
    """An error in a game, which the kit can name, and then play on without that game."""

    def __init__(self, store: "Store", game: str, file: str, error: BaseException) -> None:
        trace = StringIO()
        sys.print_exception(error, trace)
        self._store, self._game, self._file = store, game, file
        self._trace = trace.getvalue()
        self._log = CrashLog(store.files)
        self._log.load(store.notices)
        self.is_new = not self._log.holds(self._trace)

    def tell(self, what_happened: str) -> None:
        """Adds a sentence to the status's problems."""
        error = self._trace.strip().split("\n")[-1][:_LONGEST_ERROR]
        sentence = f"The game {self._game} {what_happened}: {self._place()}: {error}"
        self._store.game_problems[self._game] = sentence

    def put_the_game_away(self) -> None:
        """It has crashed, so it is not offered again until the next power-on."""
        self.tell("crashed")
        self.log()
        if self._game not in self._store.crashed_games:
            self._store.crashed_games.append(self._game)

    def log(self) -> None:
        # The log keeps only the end of a trace, which may lie wholly in the kit's own code.
        frames, _, error = self._trace.strip().rpartition("\n  File ")
        heading = f"{frames}\n  In the game {self._game}, {self._place()}"
        self._log.add(f"{heading}\n  File {error}\n")
        self._log.save()

    def _place(self) -> str:
        """The game's file, with its innermost line in the trace if it has one."""
        # A compiled file knows only the name of its source.
        source = self._file.split("/")[-1].replace(".mpy", ".py")
        for frame in reversed(self._trace.split('  File "')[1:]):
            path, _, rest = frame.partition('", line ')
            line = rest.split()[0].rstrip(",") if rest else ""
            if not self._file:
                return f"{path}, line {line}"
            if path.split("/")[-1] == source and "eggkit/" not in path:
                return f"{self._file}, line {line}"
        return self._file
