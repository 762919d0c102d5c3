"""What a seat can do, and the public record of it."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine.chart import Finding
from games.engine.fleet import Fleet
from games.engine.geometry import Cell
from games.engine.rules import Seat


@dataclass(frozen=True, slots=True)
class ConfirmFleet:
    seat: Seat
    fleet: Fleet


@dataclass(frozen=True, slots=True)
class Search:
    """One cell, or a salvo in the order chosen."""

    seat: Seat
    cells: tuple[Cell, ...]


class Reason(StrEnum):
    FLEET_FOUND = "fleet-found"
    RESIGNED = "resigned"
    TIMED_OUT = "timed-out"


@dataclass(frozen=True, slots=True)
class Forfeit:
    """`seat` loses, having resigned or run out of time."""

    seat: Seat
    timed_out: bool = False


Action = ConfirmFleet | Search | Forfeit


@dataclass(frozen=True, slots=True)
class Report:
    """What a Search found. It stops at the cell that won the game."""

    seat: Seat
    findings: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Seat
    reason: Reason
