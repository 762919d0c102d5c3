"""Sets of cells as the bits of a number, since making one puzzle looks at thousands of them."""

from collections.abc import Iterable, Iterator

from games.engine.geometry import Cell
from games.engine.rules import SEA_SIZES

# A spare column keeps a shifted mask from wrapping into the next row.
WIDTH = max(SEA_SIZES) + 1


def mask_of(cells: Iterable[Cell]) -> int:
    return sum({1 << (cell.row * WIDTH + cell.column) for cell in cells})


def bits_of(mask: int) -> Iterator[int]:
    """In reading order."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def cells_of(mask: int) -> tuple[Cell, ...]:
    return tuple(Cell(*reversed(divmod(bit.bit_length() - 1, WIDTH))) for bit in bits_of(mask))


def sides_of(mask: int) -> int:
    return (mask << 1 | mask >> 1 | mask << WIDTH | mask >> WIDTH) & ~mask


def corners_of(mask: int) -> int:
    beside = mask << 1 | mask >> 1
    return beside << WIDTH | beside >> WIDTH


def runs_of(mask: int) -> Iterator[int]:
    """Part the cells into straight runs."""
    while mask:
        run = end = mask & -mask
        step = 1 if mask & end << 1 else WIDTH
        while end := mask & end << step:
            run |= end
        yield run
        mask ^= run
