import pytest

from games.local.record import PairScore, Record


@pytest.mark.parametrize(
    ("names", "wins"),
    [(("Ann", "Bob"), (2, 0)), (("bob", "ANN"), (0, 2)), (("Ann", "Cy"), (0, 0))],
)
def test_wins_follow_the_names(names, wins):
    assert Record(pair=PairScore(("Ann", "Bob"), (2, 0))).pair_wins(names) == wins


def test_a_pair_who_swap_seats_play_on(visitor):
    for names in ("name1=Ann&name2=Bob", "name1=Bob&name2=Ann"):
        visitor.start_shared("A1-B1", "A1-B1", f"size=5&fleet=2&turn=hit-again&{names}")
        page = visitor.play_to_the_end()
    assert page.text_of("#standing").strip() == "Games won by Bob: 1. By Ann: 1."
