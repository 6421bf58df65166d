from tests.explore.looking import opened


def test_the_slider_always_shows_the_chosen_point():
    picture, look = opened("five_classifiers")
    slider, points = picture.scene.outlier, picture.scene.points
    look(outlier=-4)
    points.children[0].click()  # reset
    assert slider.value == points.X[0, 0] == 3
    others = points.X[1:].copy()
    points.key("Delete")
    assert slider.value == points.X[points.chosen, 0] and (others == points.X).all()


def test_the_chart_grows_to_hold_the_worst_error():
    picture, look = opened("five_classifiers")
    picture.scene.points.y *= -1
    assert 90 < look().numbers("SVM:")[-1] <= picture.panels[1].ax.get_ylim()[1]
