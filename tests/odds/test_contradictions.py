import pickle

import pytest

from games.engine import odds
from games.engine.errors import EngineError
from games.engine.notation import parse_cell
from games.engine.rules import PRESETS, Rules
from tests.odds.charts import marked

STANDARD, CLASSIC = PRESETS["standard"], PRESETS["classic"]
SMALL = Rules(size=3, fleet=(3, 2))


@pytest.mark.parametrize(
    ("chart", "expected"),
    [
        (marked(STANDARD, water="K1"), odds.MarkOffSeaError(parse_cell("K1"))),
        (marked(STANDARD, sunk={5: "A10-A11"}), odds.MarkOffSeaError(parse_cell("A11"))),
        (marked(STANDARD, water="C4", hits="C4"), odds.DoubleMarkError(parse_cell("C4"))),
        (marked(STANDARD, hits="C4=1 C4=2"), odds.DoubleMarkError(parse_cell("C4"))),
        (marked(STANDARD, sunk={4: "A1-C1", 5: "B1-B2"}), odds.DoubleMarkError(parse_cell("B1"))),
        (marked(STANDARD, hits="C4=6"), odds.ShipNumberError(6)),
        (marked(STANDARD, sunk={0: "A1-A2"}), odds.ShipNumberError(0)),
        (marked(STANDARD, hits="C4=5", sunk={5: "A1-A2"}), odds.ShipNumberError(5)),
        (marked(STANDARD, sunk={1: "A1-A2"}), odds.WreckLengthError(1, 5, 2)),
        (marked(CLASSIC, sunk={4: "A1-C1", 5: "D2-D3"}), odds.WrecksTooCloseError(4, 5)),
        (marked(STANDARD, water="A2 B1", hits="A1"), odds.UnexplainedHitError(parse_cell("A1"))),
        (marked(CLASSIC, hits="C3 D4"), odds.UnexplainedHitError(parse_cell("C3"))),
        (marked(STANDARD, hits="A1=5 A2=5"), odds.UnexplainedHitError(parse_cell("A1"))),
        (marked(Rules(fleet=(2,)), hits="J9", sunk={1: "A1-A2"}), odds.UnexplainedHitError((9, 8))),
        (marked(SMALL, water="A1 B2 C3"), odds.NoPlaceError(1)),
        (marked(SMALL, water="A2 B2 C2 A3 B3 C3"), odds.NoLayoutError()),
        (marked(STANDARD, hits="A1 J1 A10 J10 E5 F7"), odds.NoLayoutError()),
    ],
    ids=lambda value: type(value).__name__,
)
def test_the_trouble_is_named(chart, expected):
    with pytest.raises(odds.ImpossibleChartError) as raised:
        odds.compute_odds(chart)
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, EngineError)
    assert (type(error), error.args) == (type(expected), expected.args)
