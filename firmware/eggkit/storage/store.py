"""Everything that the kit keeps, and the order in which it is saved."""

from eggkit.storage.saved_game import SavedGame
from eggkit.storage.statistics import Statistics
from eggkit.storage.stored_file import Enrolment, Identity, Notices, PupilSettings, SavedSettings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from eggkit.storage.files import Files

# An empty file that is there during a Check, so that the kit can tell when one was cut short.
_CHECK_MARKER = "check-under-way"


class Store:
    """Making one loads and migrates every file. Nothing on flash can make that, or a save, raise.

    Changes wait in memory until `save`. Only a bad file is dealt with as soon as it is met.
    """

    def __init__(self, files: "Files") -> None:
        from eggkit.storage.power_on import load_all

        self.files = files
        self.notices = Notices(files)
        self.saved_game = SavedGame(files)
        self.statistics = Statistics(files, self.notices, self._time_of)
        self.settings = SavedSettings(files)
        self.pupil_settings = PupilSettings(files)
        self.identity = Identity(files)
        self.enrolment = Enrolment(files)
        # The game is saved before the statistics, so that no saved answer is ever played again.
        self._parts = (
            self.saved_game,
            self.statistics,
            self.settings,
            self.pupil_settings,
            self.enrolment,
            self.identity,
            self.notices,
        )
        self.new_class_is_due = False
        # What has gone wrong with a game since power-on, by the game's name.
        self.game_problems: dict[str, str] = {}
        self.crashed_games: list[str] = []
        load_all(self)
        self._unchecked_pupils = self.statistics.pupils()

    def _time_of(self, pupil: int) -> float:
        return float(self.pupil_settings.value_for(pupil, "time", self.settings.values["time"]))

    def has_changes(self) -> bool:
        # This runs at every idle step, where `any` and its generator would take heap.
        for part in self._parts:  # noqa: SIM110
            if part.changed:
                return True
        return False

    def save(self) -> None:
        if self.has_changes():
            self._save_changes()

    def _save_changes(self) -> None:
        if self.new_class_is_due:
            from eggkit.storage import new_class

            new_class.finish(self)
        game = self.saved_game
        for part in self._parts:
            if not part.changed:
                continue
            has_answers = part is self.statistics and self.statistics.committed
            if has_answers and game.save_problem and not game.save():
                part.give_up_saving("they wait for the game to be saved")
            else:
                part.save()

    def problems(self) -> "list[str]":
        notices = [entry["text"] for entry in self.notices.entries]
        notices += sorted(self.game_problems.values())
        return notices + [part.save_problem for part in self._parts if part.save_problem]

    def is_failing_to_save(self) -> bool:
        # This too runs while the kit is idle.
        for part in self._parts:  # noqa: SIM110
            if part.save_problem:
                return True
        return False

    def met_a_bad_file(self) -> bool:
        """Since power-on, and not yet dismissed."""
        return self.notices.added_since_power_on and bool(self.notices.entries)

    def check_next_pupil(self) -> None:
        """Call it when idle, so that damage is found without holding up the start."""
        if self._unchecked_pupils:
            self.statistics.check(self._unchecked_pupils.pop())

    def has_a_check_under_way(self) -> bool:
        return _CHECK_MARKER in self.files.names()

    def note_check_under_way(self, is_under_way: bool) -> None:
        try:
            if is_under_way:
                self.files.write(_CHECK_MARKER)
            else:
                self.files.remove(_CHECK_MARKER)
        except OSError:
            # Only a message depends on it, and the answers' own save reports a failing flash.
            pass

    def new_class(self) -> None:
        """Sets the statistics aside, and forgets the class, its pupils' settings and who plays.

        If they cannot be set aside, nothing is forgotten, and `problems` says why.
        """
        from eggkit.storage import new_class

        new_class.begin(self, sets_aside=True)

    def crashes(self) -> "list[dict[str, Any]]":
        from eggkit.storage.crash_log import CrashLog

        log = CrashLog(self.files)
        log.load(self.notices)
        if log.changed:
            log.save()
        return log.crashes
