import pytest


def pytest_addoption(parser):
    parser.addoption("--update-goldens", action="store_true", help="rewrite the golden files")
    parser.addoption("--interop", action="store_true", help="also run tests/interop")
    parser.addoption("--packaging", action="store_true", help="also run tests/packaging")


def pytest_ignore_collect(collection_path, config):
    # Those tests are slow and need a package index; the first also need Node.
    name = collection_path.name
    if name in ("interop", "packaging") and not config.getoption(f"--{name}"):
        return True
    return None


@pytest.fixture
def update_goldens(request):
    return request.config.getoption("--update-goldens")
