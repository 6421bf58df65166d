from otter.test_files import test_case

OK_FORMAT = False

name = "adjust_for_prior"
points = 3.0

@test_case(points=0, hidden=False)
def test_public(env):
    from linclass.checks import live
    live.check('adjust_for_prior', env)

