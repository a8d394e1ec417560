import pytest


def pytest_addoption(parser):
    parser.addoption("--update-goldens", action="store_true", help="rewrite the golden files")
    parser.addoption("--interop", action="store_true", help="also run tests/interop")


def pytest_ignore_collect(collection_path, config):
    # Those tests install other SDKs, and need Node.
    if collection_path.name == "interop" and not config.getoption("--interop"):
        return True
    return None


@pytest.fixture
def update_goldens(request):
    return request.config.getoption("--update-goldens")
