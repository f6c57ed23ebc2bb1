"""Files as each release stored them, in tests/samples."""

from eggkit_host.report.summary import summarise_class
from support.tiers import ROOT

SAMPLES = ROOT / "tests" / "samples" / "1.0.0"
SAMPLES_1_1_0 = SAMPLES.with_name("1.1.0")
SAMPLES_2_0_0 = SAMPLES.with_name("2.0.0")
ON_THE_KIT = ("settings.json", "game.json", "statistics.bin", "kit.json", "crashes.json")


def sample(name):
    return (SAMPLES / name).read_bytes()


def flash_of_1_1_0():
    return flash_in(SAMPLES_1_1_0)


def flash_in(samples):
    """Every file that one kit had stored, by its path on the flash."""
    flash = samples / "flash"
    paths = [path for path in flash.rglob("*") if path.is_file()]
    return {path.relative_to(flash).as_posix(): path.read_bytes() for path in paths}


def answers_of(the_class, pupil):
    facts = summarise_class(the_class, {})["facts"]
    return {row["fact"]: (row["tries"], row["right"]) for row in facts if row["pupil"] == pupil}
