"""Settings as people type them."""

import os
import stat
from functools import partial

import pytest
from django.core.exceptions import ImproperlyConfigured

from fleetsearch import data_dir, environment

NAME = "A_SETTING"


@pytest.fixture
def read(monkeypatch):
    def read(reader, value, **options):
        monkeypatch.setenv(NAME, value)
        return reader(NAME, **options)

    return read


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("off", False), (" No ", False), ("0", False), ('"FALSE"', False), ("On", True), ("", True)],
)
def test_a_switch(read, typed, meant):
    assert read(environment.switch, typed, default=True) is meant


@pytest.mark.parametrize(
    ("typed", "meant"), [(' "Friends" ', "friends"), ("off", False), ("", True)]
)
def test_a_switch_with_a_third_position(read, typed, meant):
    assert read(partial(environment.switch_or, "friends"), typed, default=True) == meant


def test_a_mistyped_switch_is_not_taken_for_off(read):
    with pytest.raises(ImproperlyConfigured, match=f"{NAME} must be on or off, not 'ture'"):
        read(environment.switch, "ture", default=True)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Fleet.Example.org/ ", "https://fleet.example.org"),
        ("'https://fleet.example.org:443'", "https://fleet.example.org"),
        ("https://fleet.example.org:8443/", "https://fleet.example.org:8443"),
        ("https://schüler.example", "https://xn--schler-5ya.example"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("  ", ""),
    ],
)
def test_a_public_url(read, typed, meant):
    assert read(environment.origin, typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "fleet.example.org",
        "ftp://fleet.example.org",
        "https://",
        "https://example.org/fleet",
        "https://example.org?a",
        "https://me@example.org",
        "https://example.org:port",
        "https://example.org:0",
        "https://*.example.org",
        "https://two names.org",
        "https://a..org",
        "https://[",
    ],
)
def test_a_bad_public_url(read, typed):
    with pytest.raises(ImproperlyConfigured, match=f"{NAME} must be an address such as"):
        read(environment.origin, typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Asia/Tokyo", "Asia/Tokyo"), (' "america/new york" ', "America/New_York"), ("", "UTC")],
)
def test_a_time_zone(read, typed, meant):
    assert read(environment.time_zone, typed) == meant


@pytest.mark.parametrize("typed", ["Tokyo", "Asia", "+09:00"])
def test_an_unknown_time_zone_is_not_taken_for_utc(read, typed):
    with pytest.raises(ImproperlyConfigured, match=f"{NAME} must name a time zone"):
        read(environment.time_zone, typed)


@pytest.mark.parametrize("typed", ["hunter2", "a" * 60])
def test_a_weak_secret_is_refused_without_being_printed(read, typed):
    with pytest.raises(ImproperlyConfigured, match=NAME) as refusal:
        read(environment.secret, typed)
    assert typed not in str(refusal.value)


def test_a_database_url(read):
    typed = " PostgreSQL://fleet:p%40ss@db.example:6432/games?sslmode=require "
    database = read(environment.postgresql, typed)
    parts = [database[part] for part in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert parts == ["fleet", "p@ss", "db.example", 6432, "games"]
    # PgBouncer refuses a connection that has `options`.
    assert database["OPTIONS"] == {"sslmode": "require", "connect_timeout": 5}


@pytest.mark.parametrize(
    ("typed", "variables", "mode"),
    [
        ("db.example/games", {}, "require"),
        ("10.0.0.5/games", {}, "require"),
        ("127.0.0.1.example/games", {}, "require"),
        ("/games?host=db.example", {}, "require"),
        ("/games", {"PGHOST": "db.example"}, "require"),
        ("db.example/games?sslmode=verify-full", {}, "verify-full"),
        ("db/games?sslmode=disable", {}, "disable"),
        ("db.example/games", {"PGSSLMODE": "verify-full"}, None),
        ("localhost/games", {}, None),
        ("127.0.0.1:5432/games", {}, None),
        ("[::1]:5432/games", {}, None),
        ("%2Frun%2Fpostgresql/games", {}, None),
        ("/games", {}, None),
    ],
)
def test_postgresql_on_another_computer_needs_tls(read, monkeypatch, typed, variables, mode):
    for name in ("PGHOST", "PGSSLMODE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert read(environment.postgresql, f"postgres://{typed}")["OPTIONS"].get("sslmode") == mode


def test_proxies(read):
    networks = read(environment.networks, ' "10.0.0.5,172.17.0.1/12; [2001:DB8::7]" ')
    assert list(map(str, networks)) == ["10.0.0.5/32", "172.16.0.0/12", "2001:db8::7/128"]
    with pytest.raises(ImproperlyConfigured, match=f"{NAME} must list IP addresses"):
        read(environment.networks, "proxy.example")


@pytest.mark.parametrize(
    "typed",
    [
        "mysql://me:hunter2@db/games",
        "postgres://me:hunter2@db",
        "postgres://me:hunter2@db:port/games",
        "postgres://me:hunter2#@db/games",
        "hunter2",
    ],
)
def test_a_bad_database_url_is_refused_without_its_password(read, typed):
    with pytest.raises(ImproperlyConfigured, match=f"{NAME} must look like") as refusal:
        read(environment.postgresql, typed)
    assert "hunter2" not in str(refusal.value)


def test_postgresql_without_its_driver_names_the_extra(read, monkeypatch):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    with pytest.raises(ImproperlyConfigured, match=r"\[postgres\]"):
        read(environment.postgresql, "postgres://db/games")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes.")
def test_the_secret_and_the_database_are_their_owners_alone(tmp_path):
    assert data_dir.secret_key(tmp_path) == data_dir.secret_key(tmp_path)
    data_dir.database_file(tmp_path)
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [0o600, 0o600]


def test_a_read_only_data_folder(tmp_path, monkeypatch):
    # Root may write anywhere, so the system's answer is stood in for.
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(ImproperlyConfigured, match=r"read-only\. Set FLEETSEARCH_DATA_DIR"):
        data_dir.prepare(tmp_path)


def test_a_name_or_contact_is_one_line(read):
    assert read(environment.line, ' "Schule  am\tHafen" ', most=15) == "Schule am Hafen"
    for typed in ("Schule am Hafen!", "\x1b[1m"):
        with pytest.raises(ImproperlyConfigured, match=f"{NAME} must be plain text of at most 15"):
            read(environment.line, typed, most=15)


@pytest.mark.parametrize("typed", ["example.org/imprint", "javascript:alert(1)", "https:// a"])
def test_a_link_needs_its_scheme(read, typed):
    assert read(environment.link, " 'HTTP://intranet/a?b#c' ") == "HTTP://intranet/a?b#c"
    with pytest.raises(ImproperlyConfigured, match=f"{NAME} must be an address such as"):
        read(environment.link, typed)
