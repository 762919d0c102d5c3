from tests.online.conftest import boss, fresh_server, online, rivals, two  # noqa: F401
