import pytest
import torch

pytest.register_assert_rewrite("cases", "exported", "program")

torch.set_default_dtype(torch.float64)
torch.set_num_threads(1)

USUAL_SEEDS = 120
LARGEST_ERRORS = {}


def pytest_addoption(parser):
    parser.addoption("--seeds", default=str(USUAL_SEEDS), help="how many random networks to try, or a range such as 500:600")
    parser.addoption("--large", action="store_true", help="also import whole ResNets and their like")


def pytest_configure(config):
    config.addinivalue_line("markers", "large: runs only with --large")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("large"):
        items[:] = [item for item in items if not item.get_closest_marker("large")]


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """Imported weights are kept in the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(*map(int, metafunc.config.getoption("seeds").split(":"))), scope="module")


@pytest.fixture
def within():
    """Checks errors by name against a tolerance, and keeps the largest for the summary."""

    def check(tolerance, errors, topic):
        assert {name: error for name, error in errors.items() if not error <= tolerance} == {}
        LARGEST_ERRORS[topic] = max(LARGEST_ERRORS.get(topic, 0), *errors.values())

    return check


def pytest_terminal_summary(terminalreporter):
    for topic, error in sorted(LARGEST_ERRORS.items()):
        terminalreporter.write_line(f"Largest error in {topic}: {error:.1e}")
