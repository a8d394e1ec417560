import pytest

# They need a package index, and most need Node.
SLOW_FOLDERS = ("conformance", "interop", "packaging")


def pytest_addoption(parser):
    parser.addoption("--update-goldens", action="store_true", help="rewrite the golden files")
    for name in SLOW_FOLDERS:
        parser.addoption(f"--{name}", action="store_true", help=f"also run tests/{name}")


def pytest_ignore_collect(collection_path, config):
    name = collection_path.name
    if name in SLOW_FOLDERS and not config.getoption(f"--{name}"):
        return True
    return None


@pytest.fixture
def update_goldens(request):
    return request.config.getoption("--update-goldens")
