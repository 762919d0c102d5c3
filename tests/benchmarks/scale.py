"""Whether a full database slows the game down: python -m tests.benchmarks.scale

Two SQLite files hold 10,000 and 100,000 each of sessions, finished matches and kept games, and a
tenth as many accounts. The same requests go to each in turn, so that both see the same machine.
"""

import argparse
import shutil
from collections import defaultdict
from secrets import token_hex
from statistics import median

from django.db import connection, transaction

from tests.benchmarks.in_process import TimedClient, set_up_django

set_up_django()

from django.contrib.sessions.models import Session  # noqa: E402

from games.online.models import Match, Side  # noqa: E402
from games.online.models import Player as Account  # noqa: E402
from games.review.models import FinishedGame, HistoryEntry  # noqa: E402
from tests.news.waiting import poll  # noqa: E402
from tests.online.people import Pair, signed_in  # noqa: E402
from tests.web.cookies import SESSION_COOKIE  # noqa: E402
from tests.web.player import Player  # noqa: E402


def new_player():
    return Player(htmx=True, client=TimedClient())


def copy_rows(model, sample, count, **changes):
    """Add copies of a row. Each change is SQL, in which `n` is the copy's number."""
    columns = {f.column: f'"{f.column}"' for f in model._meta.concrete_fields if f.column != "id"}
    table, key = model._meta.db_table, model._meta.pk.column
    values = ", ".join((columns | changes).values())
    with connection.cursor() as cursor:
        cursor.execute(
            "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT %s) "
            f"INSERT INTO {table} ({', '.join(columns.values())}) "
            f"SELECT {values} FROM numbers, {table} WHERE {key} = %s",
            [count, sample.pk],
        )


def play_samples():
    """One real session, match and kept game to copy."""
    pair = Pair(signed_in("One"), signed_in("Two"))
    pair.join("preset=short&quick=on")
    pair.deploy((None, None))
    while pair.host.page.kind != "finished":
        pair.in_turn()[0].step()
        pair.host.reload()
    pair.host.start("preset=standard")
    pair.host.deploy()
    for _move in range(30):
        pair.host.step()
    return Session.objects.get(pk=pair.host.client.cookies[SESSION_COOKIE].value)


@transaction.atomic
def fill(session, count):
    random, accounts, match = "lower(hex(randomblob(16)))", count // 10, Match.objects.get()
    names = dict.fromkeys(["username", "name_key", "look_key"], "'player ' || n")
    copy_rows(
        Account, Account.objects.first(), accounts, **names, rating="900 + n %% 600", games="9"
    )
    copy_rows(Session, session, count, session_key=random)
    copy_rows(Match, match, count, key=random)
    finished, entry = FinishedGame.objects.get(), HistoryEntry.objects.first()
    copy_rows(FinishedGame, finished, count, key=random)
    copy_rows(HistoryEntry, entry, count, game_id=f"{finished.pk} + n")
    for side in list(Side.objects.all()):
        owner = f"1 + (n + {side.seat}) %% {accounts}"
        copy_rows(Side, side, count, match_id=f"{match.pk} + n", player_id=owner)


def one_round():
    """Yields the kind and the cost of each request of some fresh players."""
    solo, pair = new_player(), Pair(new_player(), new_player())
    solo.start("preset=standard&opponent=easy")
    solo.deploy()
    pair.join("preset=standard")
    pair.deploy((None, None))
    for row in range(1, 4):
        solo.press(f"A{row}", "Search")
        yield "local move", solo.client.milliseconds
        solo.press("CPU turn")
        mover, waiter = pair.in_turn()
        poll(waiter)
        yield "quiet poll", waiter.client.milliseconds
        mover.press(f"A{row}", "Search")
        yield "online move", mover.client.milliseconds
        poll(waiter)
        yield "poll with news", waiter.client.milliseconds
        assert waiter.client.get("/leaderboard/").status_code == 200
        yield "leaderboard", waiter.client.milliseconds
    rivals = [signed_in(token_hex(8), player=new_player()) for _rival in range(2)]
    for rival in rivals:
        rival.open("/ranked/")
        rival.press("Find a ranked match")
    assert "/match/" in rivals[0].client.get("/ranked/")["Location"]
    yield "matchmaking", rivals[0].client.milliseconds


def use(database):
    connection.close()
    connection.settings_dict["NAME"] = database


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    session, samples = play_samples(), connection.settings_dict["NAME"]
    connection.close()
    sizes = (options.rows // 10, options.rows)
    databases = [shutil.copy(samples, samples.with_name(f"{size}.sqlite3")) for size in sizes]
    for size, database in zip(sizes, databases, strict=True):
        use(database)
        fill(session, size)
    costs = defaultdict(lambda: defaultdict(list))
    for database in databases * options.rounds:
        use(database)
        for kind, milliseconds in one_round():
            costs[kind][database].append(milliseconds)
    print(f"Median CPU in ms {sizes[0]:>9,} {sizes[1]:>9,}  ratio")
    for kind, by_database in costs.items():
        small, large = map(median, by_database.values())
        print(f"{kind:<16} {small:9.2f} {large:9.2f} {large / small:6.2f}")


if __name__ == "__main__":
    main()
