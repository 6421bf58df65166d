import numpy as np
import pytest

from tests.explore.looking import opened


def dragged_to(place):
    picture, look = opened("drag_the_points")
    point = np.isclose(picture.scene.points.X, (-0.3, -1.3)).all(axis=1).argmax()
    return picture, look.drag(point, place)


def test_a_very_narrow_street_is_exact():
    picture, seen = dragged_to((0.9, 0.75))
    assert seen.numbers("b) =") == pytest.approx([800, 440, -1051])
    assert picture.update().report[0][0] == "right"


def test_a_point_on_the_edge_is_a_support_vector_though_its_multiplier_is_zero():
    assert [0, -0.75] in dragged_to((0, -0.75))[1].drawn("support vector").tolist()
