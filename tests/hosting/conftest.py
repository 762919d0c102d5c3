import pytest

from tests.hosting.site import Site

pytest.register_assert_rewrite("tests.hosting.ledger")


@pytest.fixture(scope="session")
def cluster(need):
    from tests.hosting.postgres import find_programs, running_cluster

    need(find_programs(), "PostgreSQL's server")
    with running_cluster() as cluster:
        yield cluster


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "data")


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def either_site(request, tmp_path_factory):
    is_sqlite = request.param == "sqlite"
    url = "" if is_sqlite else request.getfixturevalue("cluster").new_database()
    return Site(tmp_path_factory.mktemp("data"), DATABASE_URL=url)
