"""One pick: which die and kind, and then which spaces. Nothing counts until the second ROLL."""

from eggkit import const
from eggkit.games.egg_colouring.egg import KIND_OF, PATTERN, Egg, place_of, space_at
from eggkit.games.egg_colouring.turn import (
    FRAME_KEYS,
    advised_pick,
    ask,
    draw_egg,
    draw_frames,
    draw_spaces,
    turn_to_next_player,
)
from eggkit.ui import tunes
from eggkit.ui.keys import CENTRE, LEFT, RIGHT, ROLL, SKIP
from eggkit.ui.palette import FRAME_COLOURS, FRAME_NAMES, WHITE
from eggkit.ui.prompt import prompt
from eggkit.ui.script import FOREVER, wait
from eggkit.ui.tunes import B5, E5, E6, G5

TYPE_CHECKING = False
if TYPE_CHECKING:
    from eggkit.apps.services import Match, Services
    from eggkit.games.egg_colouring.rules import EggColouring
    from eggkit.ui.script import Asking, Script

COLOURED_TUNE = ((E5, 60), (G5, 60), (B5, 60), (E6, 120))
_OTHER = "#"
_UNDO = "*"
_COLOUR_HERE = "5"
# As the keys lie around the 5.
_ARROWS = {"2": (0, -1), "4": (-1, 0), "6": (1, 0), "8": (0, 1)}
_GLANCE_MS = const(400)
_ADMIRE_MS = const(900)


class Pick:
    """The screens of one pick, which start from the kit's own proposal."""

    def __init__(self, kit: "Services", match: "Match[EggColouring]") -> None:
        self._kit = kit
        self._picture = kit.stage.picture
        self._match = match
        self._game = match.game
        self._player = self._game.up[0]
        self._egg = self._game.eggs[self._player]
        self._frame, self._kind = advised_pick(self._game)
        self._skipped = False

    def run(self) -> "Script":
        yield from turn_to_next_player(self._kit, self._match, "picking")
        spaces = None
        while spaces is None:
            yield from self._choose_die()
            spaces = yield from self._choose_spaces()
        self._match.play(self._game.pick, self._player, self._frame, self._kind, *spaces)
        # Saving every other choice spares the flash, and a power cut undoes one at most.
        if self._game.dice.count(0) % 2 or self._game.winners:
            self._match.checkpoint()
        draw_egg(self._picture.boards[LEFT], self._egg)
        draw_frames(self._picture.boards[RIGHT], self._game.dice)
        if spaces:
            self._kit.stage.cue(CENTRE, "coloured")
            self._picture.say(CENTRE, f"+{len(spaces)}")
            self._picture.play(COLOURED_TUNE)
            yield wait(_ADMIRE_MS)
        else:
            yield from self._say_why_nothing_fits()

    def _say_why_nothing_fits(self) -> "Script":
        """Unless the egg is filled, the round's first pick has bound the player to one kind."""
        stage, is_filled = self._kit.stage, self._egg.filled
        cue = "egg-filled" if is_filled else "no-room"
        stage.tell(CENTRE, kind=self._kind)
        stage.cue(CENTRE, cue)
        self._picture.say(CENTRE, "NO ROOM")
        self._picture.say(RIGHT, "EGG DONE" if is_filled else self._kind.upper() + " ONLY")
        self._picture.play(tunes.NOTHING)
        yield wait(_ADMIRE_MS)
        yield from prompt(stage, CENTRE, cue, "NO ROOM ROLL", (ROLL,), skip_after=FOREVER)

    def _count(self) -> int:
        return self._game.pips_that_fit(self._player, self._frame, self._kind)

    def _choose_die(self) -> "Script":
        game, picture = self._game, self._picture
        hint = ""
        draw_egg(picture.boards[LEFT], self._egg)
        open_kinds = game.kinds_open_to(self._player)
        left = [key for key in FRAME_KEYS if game.dice[int(key) - 1]]
        while True:
            draw_frames(picture.boards[RIGHT], game.dice, self._frame)
            picture.say(RIGHT, f"{FRAME_NAMES[self._frame - 1]} +{game.dice[self._frame - 1]}")
            words = self._kind.upper() + " ROLL"
            picture.say(CENTRE, words)
            if hint:
                self._kit.stage.hint(CENTRE, hint)
            other_kinds = [kind for kind in open_kinds if kind != self._kind]
            others = [key for key in left if int(key) != self._frame]
            wanted = tuple([ROLL] + others + ([_OTHER] if other_kinds else []))
            also = FRAME_KEYS + (_OTHER,)
            key = yield from ask(self._kit, self._match, "pick", words, wanted, also)
            picture.play(tunes.CLICK)
            hint = ""
            if key.name == _OTHER and other_kinds:
                self._kind = other_kinds[0]
            elif key.name == _OTHER:
                hint = "ONLY"
            elif key.digit and key.name not in left:
                hint = "GONE"
            elif key.digit:
                self._frame = key.digit
            else:
                self._skipped = key is SKIP
                if self._skipped:
                    # The hold that skips began as a press of #, which may have changed the kind.
                    self._frame, self._kind = advised_pick(game)
                return

    def _choose_spaces(self) -> "Asking[list[str] | None]":
        """None takes the pick back. Spaces that the child does not choose are the kit's."""
        chosen: list[str] = []
        cursor, shift = "", 0
        self._picture.play(tunes.CLICK)
        proposal = self._proposal(chosen, shift)
        self._draw_spaces(chosen, proposal)
        self._picture.say(CENTRE, "HERE")
        yield wait(_GLANCE_MS)
        has_a_choice = self._count() and not self._skipped
        while has_a_choice:
            self._draw_spaces(chosen, [cursor] if cursor else proposal)
            cue, words = ("cursor", "MOVE THEN 5") if cursor else ("spaces", "HERE ROLL")
            wanted = self._keys_for_spaces(chosen, cursor, proposal, shift)
            also = tuple(_ARROWS) + (_COLOUR_HERE,)
            key = yield from ask(self._kit, self._match, cue, words, wanted, also)
            self._picture.play(tunes.CLICK)
            if key.name == _UNDO and not chosen:
                return None
            if key.name == _UNDO:
                cursor = chosen.pop()
                proposal = self._proposal(chosen, shift)
            elif key.name == _OTHER:
                cursor, shift = "", shift + 1
                proposal = self._proposal(chosen, shift)
            elif key.digit is None:
                break
            elif proposal and not cursor:
                cursor = proposal[0]
            elif key.name in _ARROWS and cursor:
                cursor = _step(cursor, _ARROWS[key.name])
            elif cursor and self._is_open(cursor) and cursor not in chosen:
                chosen.append(cursor)
                proposal = self._proposal(chosen, shift)
                cursor = proposal[0] if proposal else ""
            else:
                self._kit.stage.hint(CENTRE, "NO")
        return chosen + proposal

    def _keys_for_spaces(
        self, chosen: "list[str]", cursor: str, proposal: "list[str]", shift: int
    ) -> "tuple[str, ...]":
        """Only those that would change something."""
        keys = [ROLL, _UNDO]
        if cursor or sorted(self._proposal(chosen, shift + 1)) != sorted(proposal):
            keys.append(_OTHER)
        if cursor:
            keys += [key for key, arrow in _ARROWS.items() if _step(cursor, arrow) != cursor]
        if (self._is_open(cursor) and cursor not in chosen) if cursor else proposal:
            keys.append(_COLOUR_HERE)
        return tuple(keys)

    def _is_open(self, space: str) -> bool:
        return KIND_OF[space] == self._kind and space not in self._egg.colours

    def _proposal(self, chosen: "list[str]", shift: int) -> "list[str]":
        sketch = Egg()
        sketch.colours = dict(self._egg.colours)
        sketch.colour(self._frame, chosen)
        return sketch.propose(self._frame, self._kind, self._count() - len(chosen), shift)

    def _draw_spaces(self, chosen: "list[str]", in_white: "list[str]") -> None:
        board = self._picture.boards[LEFT]
        draw_egg(board, self._egg)
        draw_spaces(board, chosen, FRAME_COLOURS[self._frame - 1])
        draw_spaces(board, in_white, WHITE)


def _step(space: str, arrow: "tuple[int, int]") -> str:
    """The cursor stays on the egg, and slides along its slanting edge."""
    column, row = place_of(space)
    across, down = arrow
    row = min(max(row + down, 0), len(PATTERN) - 1)
    leftmost = PATTERN[row].count(".") // 2
    rightmost = len(PATTERN[row]) - 1 - leftmost
    return space_at(min(max(column + across, leftmost), rightmost), row)
