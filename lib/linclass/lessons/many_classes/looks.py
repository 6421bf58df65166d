"""How three classes are told apart: by colour, and by marker too."""

from linclass import style

COLOURS = (style.BLUE, style.ORANGE, style.GREEN)
MARKERS = ("o", "^", "s")
