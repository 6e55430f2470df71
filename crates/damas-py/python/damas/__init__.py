"""Draughts in seventeen variants and under any house rules, with PDN and an engine."""

from typing import Final

from . import pdn
from ._damas import (
    Analysis,
    Board,
    DamasError,
    Engine,
    FenError,
    IllegalMoveError,
    Line,
    Move,
    Outcome,
    PdnError,
    RulesError,
    TableEntry,
    Tables,
    set_language,
    variants,
)

WHITE: Final = "white"
BLACK: Final = "black"

__all__ = [
    "BLACK",
    "WHITE",
    "Analysis",
    "Board",
    "DamasError",
    "Engine",
    "FenError",
    "IllegalMoveError",
    "Line",
    "Move",
    "Outcome",
    "PdnError",
    "RulesError",
    "TableEntry",
    "Tables",
    "pdn",
    "set_language",
    "variants",
]
