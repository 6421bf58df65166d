import numpy as np

from tests.explore.looking import opened


def test_with_no_weights_no_line_is_drawn():
    picture, look = opened("slack")
    X = np.array([[-1.3, 0.2], [1.1, 0.9], [0.4, -1.7], [0.05, -0.1]])
    picture.scene.points.load(X, np.array([1, 1, 1, -1]))
    seen = look(C=100)
    assert "w = 0 is best" in seen
    assert not any(len(seen.drawn(label)) for label in ("f = 0", "f = ±1", "your w and b"))


def test_smo_can_be_played_to_its_end_and_no_further_with_both_curves_in_view():
    picture, look = opened("smo_steps")
    slider, chart = picture.scene.player.slider, picture.panels[-1].ax
    for _, C in picture.scene.C.options:
        look(C=C)
        seen = look(player=slider.max)
        assert f"After {slider.max} steps the KKT conditions hold" in seen
        assert all(chart.viewLim.contains(*point) for point in seen.drawn("primal"))
