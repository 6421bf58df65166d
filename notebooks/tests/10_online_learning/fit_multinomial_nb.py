from otter.test_files import test_case

OK_FORMAT = False

name = "fit_multinomial_nb"
points = 3.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('fit_multinomial_nb', env)

