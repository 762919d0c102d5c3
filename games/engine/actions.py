"""What a seat can do, and the public record of it."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine.chart import Finding
from games.engine.fleet import Fleet
from games.engine.geometry import Cell
from games.engine.rules import Seat


@dataclass(frozen=True)
class ConfirmFleet:
    seat: Seat
    fleet: Fleet


@dataclass(frozen=True)
class Search:
    """One cell, or a salvo in the order chosen."""

    seat: Seat
    cells: tuple[Cell, ...]


Action = ConfirmFleet | Search


@dataclass(frozen=True)
class Report:
    """What a Search found. It stops at the cell that won the game."""

    seat: Seat
    findings: tuple[Finding, ...]


class Reason(StrEnum):
    FLEET_FOUND = "fleet-found"


@dataclass(frozen=True)
class Outcome:
    winner: Seat
    reason: Reason
