"""The kit's sounds, as (hertz, milliseconds). Zero hertz is a rest.

They lie high, where a piezo is loud enough. A tune of up to three notes is a blip, which gives
way to a longer one. NOT_NOW is so short a tick that it gives way to anything.

These are always in the heap, so a long tune that only one app plays is kept with that app.
"""

from eggkit import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tune = tuple[tuple[int, int], ...]

# A square wave is loudest when it is high for half of the time.
_LOUDEST_DUTY = const(32768)
_MOST_NOTES_IN_A_BLIP = const(3)
_LONGEST_TICK_MS = const(20)

G4, A4, B4 = 392, 440, 494
C5, D5, E5, F5, G5, A5, B5 = 523, 587, 659, 698, 784, 880, 988
C6, D6, E6, F6, G6, C7 = 1047, 1175, 1319, 1397, 1568, 2093
REST = 0
SCALE = [C5, D5, E5, F5, G5, A5, B5, C6, D6, E6, F6, G6]

# For a press that comes while the kit is showing something.
NOT_NOW = ((G4, 15),)
CLICK = ((C6, 25),)
HINT = ((A4, 70), (REST, 30), (A4, 70))
RATTLE = ((G5, 25), (D6, 25), (A5, 25))
RIGHT_ANSWER = ((C6, 60), (E6, 110))
COUNT = ((G5, 120),)
GO = ((G6, 250),)
CHIME = ((E6, 200), (REST, 20), (C6, 200), (REST, 20), (G5, 350))
YOUR_TURN = ((G5, 90), (C6, 140))
NOTHING = ((E5, 90), (REST, 30), (E5, 90))
GOOSE_EGG = ((A4, 60), (B4, 110), (REST, 60), (A4, 60), (B4, 150))
EGG_REMOVED = ((C5, 50), (G5, 50), (C6, 50), (G6, 50), (C7, 90))
TAH_DAH = ((G5, 120), (REST, 40), (C6, 100), (E6, 100), (G6, 450))
HERE_I_AM = ((G6, 90), (E6, 90), (REST, 200), (G6, 90), (E6, 90))
LEADER = ((C6, 90), (D6, 90), (E6, 90), (G6, 180))
WINNER = ((C5, 130), (E5, 130), (G5, 130), (C6, 260), (G5, 130), (C6, 130), (E6, 520))


def gives_way(tune: "Tune", playing: "Tune") -> bool:
    """So that one child's blip does not cut the other's fanfare short."""
    is_a_tick = len(tune) == 1 and tune[0][1] <= _LONGEST_TICK_MS
    return is_a_tick or len(tune) <= _MOST_NOTES_IN_A_BLIP < len(playing)


def duty_at(volume: int) -> int:
    """A volume from 0 to 10 is squared, so that its steps sound even to the ear."""
    return _LOUDEST_DUTY * volume * volume // 100
