"""The gems of Playproof's Python levels, for real Python 3.

Save your program as mine.py, beside this file, and give it a queue:

    python3 carrier.py mine.py orange square, blue circle

Or put the line "from carrier import *" at its top, and run it by itself:

    python3 mine.py orange square, blue circle
"""

import runpy
import sys

__all__ = ["spawner", "grow", "shrink", "paint", "deliver"]

COLOURS = ["orange", "green", "blue"]
SIZES = ["triangle", "square", "pentagon", "hexagon", "circle"]
USUAL_QUEUE = "orange pentagon, orange triangle, green circle"


class Gem:
    __slots__ = ["_colour", "_size", "_delivered"]

    def __init__(self, colour, size):
        self._colour, self._size, self._delivered = colour, size, False

    size = property(lambda self: self._size)
    colour = color = property(lambda self: self._colour)

    def __repr__(self):
        return f"{self._colour} {SIZES[self._size - 1]}"


def _still_here(gem):
    if not isinstance(gem, Gem):
        raise TypeError(f"{gem!r} is not a gem")
    if gem._delivered:
        raise ValueError(f"the {gem} has already been delivered")


def grow(gem):
    _still_here(gem)
    if gem.size == len(SIZES):
        raise ValueError("a circle is the biggest gem, and cannot grow")
    gem._size += 1


def shrink(gem):
    _still_here(gem)
    if gem.size == 1:
        raise ValueError("a triangle is the smallest gem, and cannot shrink")
    gem._size -= 1


def paint(gem, colour):
    _still_here(gem)
    if colour not in COLOURS:
        raise ValueError(f"{colour!r} is not one of {COLOURS}")
    gem._colour = colour


def deliver(gem, goal=1):
    _still_here(gem)
    if not isinstance(goal, int) or goal < 1:
        raise ValueError(f"there is no goal {goal!r}")
    gem._delivered = True
    print(f"[goal {int(goal)} gets the {gem}]")


def queue(text):
    """Makes a spawner of words such as "orange square, blue circle"."""
    words = text.lower().replace(",", " ").split()
    colours, sizes = words[::2], words[1::2]
    if len(colours) != len(sizes) or set(colours) - set(COLOURS) or set(sizes) - set(SIZES):
        sys.exit(f"Each gem is one of {COLOURS}, and then one of {SIZES}.")
    return iter([Gem(colour, SIZES.index(size) + 1) for colour, size in zip(colours, sizes)])


if __name__ != "__main__":
    spawner = queue(" ".join(sys.argv[1:]) or USUAL_QUEUE)
elif len(sys.argv) < 2:
    sys.exit(__doc__)
else:
    del sys.argv[0]
    # This imports the file afresh, so that a program which imports it too shares its spawner.
    import carrier

    runpy.run_path(sys.argv[0], {name: getattr(carrier, name) for name in __all__}, "__main__")
