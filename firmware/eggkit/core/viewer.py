"""What a page needs to show the whole console. A kit that no page looks at never loads this."""

from eggkit.learning.facts import TABLES
from eggkit.ui.keys import CENTRE, STATIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from eggkit.core.few_parts import FewParts
    from eggkit.core.services import Services
    from eggkit.storage.store import Store
    from eggkit.ui.stage import Stage


class Viewer:
    """Gives the part of the view that is not in the status."""

    def __init__(self, services: "Services", store: "Store", few_parts: "FewParts | None") -> None:
        self._services = services
        self._store = store
        self._few_parts = few_parts
        self._play = services.stage

    def look_at(self, front: "Stage") -> "dict[str, Any]":
        """`front` is the stage on show, which in a pause is not the one of play."""
        services, play, picture = self._services, self._play, front.picture
        return {
            "play_screen": play.screen,
            "topic": front.topic,
            "cues": [self._cue_at(front, place) for place in range(len(front.cues))],
            "facts": [dict(facts) for facts in front.facts],
            "skippable": [front.may_skip(side) or front.may_skip(CENTRE) for side in STATIONS],
            "has_keypad": list(play.has_keypad),
            "captions": [caption.words for caption in picture.captions],
            "boards": [str(board, "ascii") for board in picture.boards],
            "tables": [self._table_at(number) for number in play.stations],
            "nests": [nest and _nest_as_data(*nest) for nest in play.nests],
            "settings": {name: services.setting(name) for name in self._store.settings.values},
            "games": [game.name for game in services.games_on_offer()],
            "may_leave": services.may_leave(),
        }

    def _cue_at(self, front: "Stage", place: int) -> "dict[str, Any] | None":
        cue = front.cues[place]
        if not cue:
            return None
        name, keys = cue
        if self._few_parts and front is self._play:
            return {"name": name, "keys": self._few_parts.keys_on_offer(place, keys)}
        return {"name": name, "keys": list(keys)}

    def _table_at(self, number: "int | None") -> "int | None":
        """The times table of a station that shows this number."""
        if number and self._services.shows_a_game():
            return int(self._services.match.game.table_of(number))
        return number


def _nest_as_data(
    pupil: int, eggs: bytes, at_first: bytes, hatching: "int | None"
) -> "dict[str, Any]":
    return {
        "pupil": pupil,
        "eggs": {str(table): eggs[place] for place, table in enumerate(TABLES)},
        "changed": [table for place, table in enumerate(TABLES) if eggs[place] != at_first[place]],
        "hatching": hatching,
    }
