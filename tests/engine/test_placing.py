from itertools import product
from random import Random

import pytest

from games.engine import errors
from games.engine.arrangement import arrange_fleet, check_room, finish_fleet, leaves_room
from games.engine.fleet import check_fleet, check_placement
from games.engine.geometry import all_ships
from games.engine.notation import parse_fleet, parse_ship
from games.engine.rules import PRESETS, Rules, Spacing
from tests.engine.boards import fleet_from

SHARED_EDGE = """
    1 1 1 .
    . . 2 2
    . . . .
    . . . .
"""
SHARED_CORNER = """
    1 1 1 .
    . . . 2
    . . . 2
    . . . .
"""
ALONG_THE_BORDER = """
    1 1 1 .
    . . . .
    . . . 2
    . . . 2
"""
CROWDED_CLASSIC = (None, *parse_fleet("B5-E5 F8-F10 F2-H2 I5-I6"))


def is_legal(rules, fleet):
    try:
        check_fleet(rules, fleet)
    except errors.PlacementError:
        return False
    return True


@pytest.mark.parametrize(
    ("drawing", "allowed"),
    [
        (SHARED_EDGE, [Spacing.TOUCHING]),
        (SHARED_CORNER, [Spacing.TOUCHING, Spacing.EDGES_CLEAR]),
        (ALONG_THE_BORDER, list(Spacing)),
    ],
)
def test_spacing(drawing, allowed):
    rules = {spacing: Rules(size=4, fleet=(3, 2), spacing=spacing) for spacing in Spacing}
    assert [s for s in Spacing if is_legal(rules[s], fleet_from(drawing))] == allowed


@pytest.mark.parametrize(
    ("ship", "error", "facts"),
    [
        ("H1-I1", errors.ShipOffSeaError, (3,)),
        ("A8-A9", errors.ShipOffSeaError, (3,)),
        ("B2-B3", errors.OverlapError, (3, 2)),
        ("E1-F1", errors.TooCloseError, (3, 1)),
    ],
)
def test_a_refusal_carries_its_facts(ship, error, facts):
    with pytest.raises(error) as refusal:
        check_placement(PRESETS["short"], (*parse_fleet("A1-D1 A3-C3"), None), 3, parse_ship(ship))
    assert refusal.value.args == facts


def test_a_ship_does_not_collide_with_its_own_old_place():
    draft, moved = (*parse_fleet("A1-D1 A3-C3"), None), parse_ship("B1-E1")
    check_placement(PRESETS["short"], draft, 1, moved)
    with pytest.raises(errors.OverlapError):
        check_placement(PRESETS["short"], draft, 3, moved)


def test_a_fleet_must_have_the_rules_ships():
    with pytest.raises(errors.WrongShipsError):
        check_fleet(PRESETS["short"], parse_fleet("A1-D1 A3-C3"))


@pytest.mark.parametrize(
    ("rules", "error"),
    [
        ({"size": 4, "fleet": (5,)}, errors.ShipLengthError),
        ({"size": 4, "fleet": (4,) * 5}, errors.NoRoomError),
        ({"size": 5, "fleet": (5,) * 4, "spacing": Spacing.CORNERS_CLEAR}, errors.NoRoomError),
        ({"fleet": ()}, errors.EmptyFleetError),
        ({"size": 27}, errors.SeaSizeError),
    ],
)
def test_impossible_rules_are_refused(rules, error):
    with pytest.raises(error):
        Rules(**rules)


@pytest.mark.parametrize("spacing", Spacing)
@pytest.mark.parametrize(
    "fleet", [(3, 3), (3, 3, 2), (3, 2, 2, 1), (2, 2, 1), (2, 1, 1, 1), (1,) * 5]
)
def test_the_check_for_room_agrees_with_brute_force(fleet, spacing):
    loose = Rules(size=3, fleet=(1,), spacing=spacing)

    def extends(placed, lengths):
        for ship in all_ships(3, lengths[0]):
            try:
                check_placement(loose, placed, len(placed) + 1, ship)
            except errors.PlacementError:
                continue
            if len(lengths) == 1 or extends((*placed, ship), lengths[1:]):
                return True
        return False

    if extends((), fleet):
        check_room(3, fleet, spacing)
    else:
        with pytest.raises(errors.NoRoomError) as refusal:
            check_room(3, fleet, spacing)
        assert refusal.value.proven


def test_a_hopeless_search_gives_up_and_says_so(monkeypatch):
    monkeypatch.setattr("games.engine.packing.POSITION_BUDGET", 50)
    with pytest.raises(errors.NoRoomError) as refusal:
        check_room(9, (5, 5, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3), Spacing.EDGES_CLEAR)
    assert not refusal.value.proven


DENSE = [
    Rules(size=7, fleet=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), spacing=Spacing.CORNERS_CLEAR),
    Rules(size=7, fleet=(7,) * 7),
    Rules(size=15, fleet=(7,) * 12, spacing=Spacing.CORNERS_CLEAR),
]


@pytest.mark.parametrize("rules", [*PRESETS.values(), *DENSE])
def test_accepted_rules_are_arranged_legally_and_not_always_alike(rules):
    check_room(rules.size, rules.fleet, rules.spacing)
    fleets = {arrange_fleet(rules, Random(seed)) for seed in range(5)}
    assert len(fleets) > 1
    assert all(is_legal(rules, fleet) for fleet in fleets)


def test_finishing_keeps_the_placed_ships():
    draft = (None, parse_ship("B5-E5"), None, None, parse_ship("I5-I6"))
    for rules, seed in product((PRESETS["standard"], PRESETS["classic"]), range(5)):
        fleet = finish_fleet(rules, Random(seed), draft)
        assert (fleet[1], fleet[4]) == (draft[1], draft[4])
        assert is_legal(rules, fleet)


def test_finishing_rearranges_a_fleet_that_leaves_no_room():
    assert not leaves_room(PRESETS["classic"], CROWDED_CLASSIC)
    assert leaves_room(PRESETS["standard"], CROWDED_CLASSIC)
    assert is_legal(
        PRESETS["classic"], finish_fleet(PRESETS["classic"], Random(0), CROWDED_CLASSIC)
    )
