"""For a lesson's own tests of its explorers."""

import linclass_reference
from linclass import explore
from linclass.explore.picture import Picture
from linclass.explore.prompt import Look

REFERENCE = {name: getattr(linclass_reference, name) for name in linclass_reference.__all__}


def opened(name):
    """A picture that runs the right answers, and a student's hands on it."""
    picture = Picture(explore.scene_class(name)(REFERENCE))
    return picture, Look(picture)
