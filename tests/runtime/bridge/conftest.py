import pytest
from support.bridge_kit import Rig


@pytest.fixture
def rig():
    """Makes a `Rig`. After the test, `check` must find no error in what its bridge wrote."""
    made = []

    def make(*arguments, **options):
        made.append(Rig(*arguments, **options))
        return made[-1]

    yield make
    for one in made:
        one.check()


@pytest.fixture
def join(rig):
    """Makes a `Rig` that is past its opening, and returns it with its two sides."""

    def make(*arguments, **options):
        joined = rig(*arguments, **options).open()
        return joined, joined.client, joined.server

    return make
