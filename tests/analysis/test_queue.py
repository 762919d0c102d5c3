from contextlib import closing

import pytest

from games.analysis import orders, queue
from games.analysis.jobs import Job, odds_job, unpack
from games.analysis.orders import Asker, Orders, Urgency
from games.analysis.queue import Queue
from games.engine.chart import Chart
from games.engine.odds import compute_odds
from games.engine.review import moves_of
from games.engine.rules import PRESETS, Rules, Seat
from tests.analysis.analysts import Held, InThread
from tests.review.games import played

NOW, LATER = Urgency
ANN, BEN, CAT = (Asker("school", name) for name in ("Ann", "Ben", "Cat"))


def jobs(names):
    return [Job(str.upper, (name,)) for name in names.split()]


def served(*placed):
    """The jobs of these orders, in the order that one analyst takes them."""
    waiting, done = Orders(), []
    for asker, urgency, names in placed:
        assert waiting.place(asker, urgency, jobs(names))
    while job := waiting.take_turn("analyst", running=()):
        done.append(job)
        waiting.tidy(done)
    return " ".join(job.arguments[0] for job in done)


def test_a_hint_goes_before_a_summary():
    assert served((ANN, LATER, "a b"), (BEN, NOW, "hint")) == "hint a b"


def test_people_at_one_address_take_turns():
    assert served((ANN, LATER, "a b c"), (BEN, LATER, "x y")) == "a x b y c"


def test_a_crowd_at_one_address_gets_no_more_turns_than_another_address():
    crowd = [(asker, LATER, asker.browser) for asker in (ANN, BEN, CAT)]
    assert served(*crowd, (Asker("home"), LATER, "x y")) == "Ann x Ben y Cat"


def test_a_new_position_replaces_the_one_before_and_keeps_its_place():
    assert served((ANN, NOW, "old"), (BEN, NOW, "x"), (ANN, NOW, "new")) == "new x"


def test_an_analyst_keeps_to_its_game_unless_it_has_nothing_else():
    waiting = Orders()
    waiting.place(ANN, LATER, jobs("a b c"))
    waiting.place(BEN, LATER, jobs("x y"))
    done = [waiting.take_turn("first", ())]
    done.append(waiting.take_turn("second", running=done))
    for _turn in range(2):
        waiting.tidy(done)
        done.append(waiting.take_turn("second", ()))
    assert done == jobs("a x y b")


def test_the_order_of_a_page_that_was_left_is_forgotten(monkeypatch):
    waiting = Orders()
    for seconds, asker in enumerate((ANN, BEN)):
        monkeypatch.setattr(orders, "monotonic", lambda now=seconds: now)
        waiting.place(asker, LATER, jobs("a"))
    monkeypatch.setattr(orders, "monotonic", lambda: orders.FORGOTTEN_AFTER_SECONDS + 0.5)
    waiting.tidy(())
    assert waiting.waiting(LATER) == [BEN]


def test_only_a_full_queue_refuses_and_summaries_cannot_fill_the_one_for_hints():
    waiting = Orders()

    def let_in(address):
        crowd = (Asker(address, str(number)) for number in range(250))
        return sum(waiting.place(asker, LATER, jobs("a")) for asker in crowd)

    assert [let_in("school"), let_in("college"), let_in("home")] == [200, 100, 0]
    assert waiting.place(Asker("school", "0"), LATER, jobs("b"))
    assert waiting.place(ANN, NOW, jobs("hint"))


def test_equal_jobs_are_done_once_though_an_analyst_is_idle():
    analyst = Held()
    with closing(Queue([analyst, analyst])) as line:
        replies = [line.ask(asker, LATER, jobs("a b"), 0) for asker in (ANN, BEN)]
        analyst.await_job(1)
        analyst.allow()
        assert [(reply.results, reply.waiting) for reply in replies] == [([], 1), ([], 2)]
        for asker in (ANN, BEN, CAT):
            assert list(map(unpack, line.ask(asker, LATER, jobs("a b"), 30).results)) == ["A", "B"]
    assert analyst.begun == [("a",), ("b",)]


def test_only_so_many_results_are_remembered(monkeypatch):
    monkeypatch.setattr(queue, "MOST_REMEMBERED", 2)
    (analyst := Held()).allow()
    with closing(Queue([analyst])) as line:
        for job in jobs("a b a c a b"):
            line.ask(ANN, NOW, [job], 30)
    assert analyst.begun == [("a",), ("b",), ("c",), ("b",)]


def test_a_job_that_fails_is_logged_and_can_be_tried_again(caplog):
    with closing(Queue([InThread()])) as line:
        for _try in range(2):
            assert line.ask(ANN, NOW, [Job(int, ("x",))], 30).results == [None]
        assert unpack(line.ask(ANN, NOW, jobs("a"), 30).results[0]) == "A"
    assert caplog.messages == ["A job of analysis failed"] * 2


def test_a_job_carries_all_of_a_position():
    rules = Rules(size=6, fleet=(3, 2, 2, 1), identify=True)
    for move in moves_of(played(rules, 1), Seat.ONE):
        assert unpack(odds_job(move.chart).run()) == compute_odds(move.chart)


@pytest.mark.parametrize(("preset", "is_same"), [("salvo", True), ("classic", False)])
def test_rules_that_change_no_odds_make_no_other_job(preset, is_same):
    assert (odds_job(Chart(PRESETS[preset])) == odds_job(Chart(Rules()))) == is_same
