"""What of the macOS path can run on Linux. The sandbox itself cannot."""

import sys
from pathlib import Path

import pytest

from autograder.sandbox import probe, seatbelt

linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux stands in for macOS")


@pytest.fixture
def as_macos(monkeypatch):
    """Children are spawned, and confine themselves with the mechanism that is given."""

    def use(mechanism):
        monkeypatch.setattr(probe, "sys", type("Mac", (), {"platform": "darwin"}))
        monkeypatch.setattr(probe, "MECHANISMS", {mechanism: "a stand-in"})
        monkeypatch.setattr(probe, "SYSTEMS", {mechanism: "darwin"})
        return probe.sandboxing()

    return use


def with_nothing(setup):
    return lambda: lambda: None


@linux
def test_a_spawned_child_confines_itself(as_macos):
    if not pytest.importorskip("landlockpy").supported():
        pytest.skip("this kernel has no Landlock")
    with as_macos(probe.LANDLOCK) as setup:
        assert setup.confinement and not setup.fork


@linux
@pytest.mark.parametrize(
    ("mechanism", "reason"),
    [
        (probe.SEATBELT, "stopped"),
        (f"{__name__}:with_nothing", "read a file, write a file, open a socket, send a signal, st"),
    ],
)
def test_a_sandbox_that_does_not_start_or_hold_is_refused(as_macos, mechanism, reason):
    with pytest.raises(probe.CannotConfine, match=reason), as_macos(mechanism):
        pass


def test_the_profile_names_real_paths_and_quotes_none(tmp_path):
    awkward = tmp_path.resolve() / 'a") (allow default'
    rules, paths = seatbelt.profile([awkward / "x/.."], [], Path())
    assert list(paths.values()) == [Path.cwd().resolve(), awkward]
    assert "allow default" not in rules and all(f'(param "{name}")' in rules for name in paths)
