"""Filling a store from flash, and refusing contents that the kit could not work with."""

from eggkit import const
from eggkit.calibration import LIFTS, PANEL_ORDERS, USUAL_COLOURS, USUAL_DIGITS
from eggkit.learning.facts import MOST_PUPILS
from eggkit.rules import GAME_NAMES, OWN_GAMES, Listing, file_of, rules_of
from eggkit.settings import SettingError
from eggkit.settings.table import GAME, SETTINGS, defaults, game_options
from eggkit.storage.loading import load_file, read_notices, text_in
from eggkit.storage.stored_file import DAMAGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from eggkit.storage.saved_game import SavedGame
    from eggkit.storage.store_parts import Store
    from eggkit.storage.stored_file import Enrolment, Identity

_GAMES = "games"
_MOST_GAME_BYTES = const(12_000)
_LONGEST_GAME_NAME = const(20)
_OWN_MENU_NUMBERS = range(11, 20)


def load_all(store: "Store") -> None:
    """Code for a file that is not there is not even imported, which saves time at power-on."""
    names = store.files.names()
    notices, settings = store.notices, store.settings
    game, identity = store.saved_game, store.identity
    settings.values, settings.unknown = defaults(), {}
    if notices.NAME in names:
        read_notices(notices)
    if _GAMES in names:
        _find_own_games(store)
    if game.NAME in names:
        load_file(game, lambda data: _take_any_game(store, data), notices)
    if settings.NAME in names:
        load_file(settings, lambda data: _take_settings(store, data), notices)
    if settings.values[GAME.name] in store.crashed_games:
        settings.change(GAME.name, GAME.default)
    if store.pupil_settings.NAME in names:
        load_file(store.pupil_settings, lambda data: _take_pupils(store, data), notices)
    if identity.NAME in names:
        load_file(identity, lambda data: _take_identity(identity, data), notices)
    if store.enrolment.NAME in names:
        _load_enrolment(store, names)
    if "crashes.json" in names:
        # The log is not kept in memory. It is read now so that any damage is told.
        store.crashes()
    _load_statistics(store, names)


def _find_own_games(store: "Store") -> None:
    """Each is loaded once now, so that children are never offered one that will not load."""
    try:
        in_folder = store.files.names(_GAMES)
    except OSError:
        return
    OWN_GAMES.clear()
    for file in sorted(in_folder):
        stem, _, kind = file.rpartition(".")
        # MicroPython prefers the source to a compiled file of the same name.
        is_imported = kind == "py" or (kind == "mpy" and stem + ".py" not in in_folder)
        if is_imported and file[0] not in "._":
            _add_own_game(store, stem, f"{_GAMES}/{file}")
    GAME.offer(game_options())


def _add_own_game(store: "Store", stem: str, file: str) -> None:
    name = stem.replace("_", "-")
    try:
        _check_own_file(store, stem, file)
        rules_of(name)
    except (Exception, SystemExit) as error:
        from eggkit.storage.crash_log import GameFault

        fault = GameFault(store, name, file, error)
        fault.tell("will not load")
        if fault.is_new:
            fault.log()
    else:
        listing = Listing(name, _OWN_MENU_NUMBERS[len(OWN_GAMES)], name.replace("-", " "))
        listing.file = file
        OWN_GAMES.append(listing)


def _check_own_file(store: "Store", stem: str, file: str) -> None:
    is_plain = stem[0].isalpha() and not stem.strip("abcdefghijklmnopqrstuvwxyz0123456789_")
    if not is_plain or len(stem) > _LONGEST_GAME_NAME:
        raise ValueError(
            f"name it with up to {_LONGEST_GAME_NAME} small letters, digits and _, a letter first"
        )
    if "coloring" in stem:
        raise ValueError("the kit reads coloring as colouring, so name it that way")
    if stem.replace("_", "-") in GAME_NAMES:
        raise ValueError("a built-in game has that name")
    if len(OWN_GAMES) == len(_OWN_MENU_NUMBERS):
        raise ValueError(f"a kit takes up to {len(OWN_GAMES)} games of your own")
    if store.files.read_part(file, _MOST_GAME_BYTES, 1):
        raise ValueError(f"it is too large: the limit is {_MOST_GAME_BYTES} bytes")


def _tell_of_a_missing_game(store: "Store", name: str) -> None:
    if name not in store.game_problems:
        store.game_problems[name] = f"The game {name} is no longer in this kit's games folder."


def _is_named_as_an_own_game(name: object) -> bool:
    is_short = isinstance(name, str) and 0 < len(name) <= _LONGEST_GAME_NAME
    is_plain = is_short and not str(name).strip("abcdefghijklmnopqrstuvwxyz0123456789-")
    return is_plain and name not in GAME_NAMES


def _load_enrolment(store: "Store", names: "list[str]") -> None:
    """An enrolled kit has both files of settings, so one that is missing or bad has been lost."""
    enrolment = store.enrolment
    has_both = store.settings.NAME in names and store.pupil_settings.NAME in names
    has_lost_work = store.notices.added_since_power_on or not has_both
    load_file(enrolment, lambda data: _take_enrolment(enrolment, data), store.notices)
    if has_lost_work and enrolment.class_id and not enrolment.has_lost_work:
        enrolment.has_lost_work = True
        # At once, before a new file of settings can hide the loss.
        enrolment.save()


def _load_statistics(store: "Store", names: "list[str]") -> None:
    if "new-class" in names:
        from eggkit.storage import new_class

        new_class.forget(store)
        store.save()
        return
    statistics = store.statistics
    if statistics.NAME in names:
        try:
            in_folder = store.files.names(statistics.NAME)
        except OSError:
            from eggkit.storage import damage

            damage.set_aside(statistics.notices, statistics.NAME, "statistics", DAMAGED)
        else:
            pupils = range(MOST_PUPILS + 1)
            statistics.pupils_on_flash = {pupil for pupil in pupils if f"{pupil}.bin" in in_folder}
    if "statistics.bin" in names or "statistics.bin.added" in names:
        from eggkit.storage.release_1_0_0.statistics import migrate

        migrate(statistics)


def _take_any_game(store: "Store", data: "dict[str, Any]") -> None:
    """The file of a game of one's own may have gone or changed, and that is not damage."""
    from eggkit.rules.record import RecordError

    verb, _, name = data["record"].partition("\n")[0].partition(" ")
    if verb != "game" or not _is_named_as_an_own_game(name):
        _take_game(store.saved_game, data)
        return
    if not file_of(name):
        # The saved game stays until another is played, in case the file comes back.
        _tell_of_a_missing_game(store, name)
        return
    try:
        _take_game(store.saved_game, data)
    except RecordError:
        problem = f"The saved game of {name} has ended, because {file_of(name)} has changed."
        store.game_problems[name] = problem
        store.files.remove(store.saved_game.NAME)
    except (Exception, SystemExit) as error:
        from eggkit.storage.crash_log import GameFault

        GameFault(store, name, file_of(name), error).put_the_game_away()
        store.files.remove(store.saved_game.NAME)


def _take_game(game: "SavedGame", data: "dict[str, Any]") -> None:
    from eggkit.rules.record import replay, replay_on
    from eggkit.settings.limit import Limit

    record = replay(data["record"])
    if not (data["dropped"] or record.game.can_resume()):
        raise ValueError(record.line_count)
    limit = Limit(data["limit"]) if data["limit"] else None
    pupils = {
        int(player): _whole_number_below(MOST_PUPILS + 1, pupil)
        for player, pupil in data.get("pupils", {}).items()
    }
    heat, goose = data.get("heat"), data.get("goose")
    if goose is not None and goose not in record.game.players:
        raise ValueError
    game.start(record, goose)
    if heat:
        try:
            replay_on(record, data["heat_record"])
        except Exception:
            game.record = None
            raise
    game.pupils, game.dropped = pupils, bool(data["dropped"])
    game.has_shown_its_ending = not (game.under_way or data.get("ending_due"))
    if limit:
        game.fix_limit(limit)
    if heat:
        game.pause_heat(heat)


def _take_settings(store: "Store", data: "dict[str, Any]") -> None:
    settings, stored, damaged = store.settings, dict(data["settings"]), False
    for setting in SETTINGS:
        try:
            text = str(stored.pop(setting.name, setting.default))
            settings.values[setting.name] = setting.parse(text)
        except SettingError:
            if setting is GAME and _is_named_as_an_own_game(text):
                _tell_of_a_missing_game(store, text)
            else:
                damaged = True
    settings.unknown = {name: value for name, value in stored.items() if _can_be_kept(value)}
    if damaged or len(settings.unknown) < len(stored):
        # The good values are in force, and need a file of their own.
        settings.changed = True
        raise ValueError(settings.NAME)


def _take_pupils(store: "Store", data: "dict[str, Any]") -> None:
    known = {setting.name: setting for setting in SETTINGS}
    # Groups of pupils share their work, and parsing each value just once shortens the start.
    parsed: dict[tuple[str, Any], Any] = {}
    values: dict[str, dict[int, Any]] = {}
    for pupil, settings in data["pupils"].items():
        if not 1 <= int(pupil) <= MOST_PUPILS or not all(map(_can_be_kept, settings.values())):
            raise ValueError(pupil)
        for name, value in settings.items():
            if (name, value) not in parsed:
                parsed[name, value] = known[name].parse(str(value)) if name in known else value
            values.setdefault(name, {})[int(pupil)] = parsed[name, value]
    store.pupil_settings.values = values


def _take_identity(identity: "Identity", data: "dict[str, Any]") -> None:
    left, right = [_whole_number_below(PANEL_ORDERS, order) for order in data["panels"]]
    digits = tuple(text_in(order) for order in data["digits"])
    if [sorted(order) for order in digits] != [sorted(USUAL_DIGITS)] * 3:
        raise ValueError(digits)
    colours = tuple(text_in(order) for order in data.get("colours", (USUAL_COLOURS,) * 2))
    if [sorted(order.replace("W", "", 1)) for order in colours] != [sorted(USUAL_COLOURS)] * 2:
        raise ValueError(colours)
    left_lift, right_lift = [_whole_number_below(LIFTS, lift) for lift in data.get("lifts", (0, 0))]
    identity.rename(text_in(data["name"]))
    identity.calibrate(((left, right), digits, colours, (left_lift, right_lift)))


def _take_enrolment(enrolment: "Enrolment", data: "dict[str, Any]") -> None:
    class_id, mark, has_lost_work = text_in(data["class"]), text_in(data["mark"]), data["lost_work"]
    enrolment.class_id, enrolment.mark = class_id, mark
    enrolment.has_lost_work = bool(has_lost_work)


def _whole_number_below(limit: int, value: object) -> int:
    if not isinstance(value, int) or not 0 <= value < limit:
        raise ValueError(value)
    return int(value)


def _can_be_kept(value: object) -> bool:
    """Infinity, or deep nesting, can be read but not written back."""
    if isinstance(value, float):
        return abs(value) < float("inf")
    return isinstance(value, (str, int))
