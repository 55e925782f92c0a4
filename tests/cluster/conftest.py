import pytest

from support.clusters import Cluster
from support.machine import wait_until


@pytest.fixture(scope="module")
def two_workers(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        cluster.workers = [cluster.add_worker(), cluster.add_worker()]
        assert len({worker.address for worker in cluster.workers}) == 2
        yield cluster


@pytest.fixture
def no_workers(tmp_path):
    with Cluster(tmp_path) as cluster:
        yield cluster


@pytest.fixture
def wait_for_note(capsys):
    """Waits until the pool has said these words, and returns all that it has said."""

    said = []

    def heard(words):
        said.append(capsys.readouterr().err)
        return words in "".join(said) and "".join(said)

    return lambda words: wait_until(lambda: heard(words))
