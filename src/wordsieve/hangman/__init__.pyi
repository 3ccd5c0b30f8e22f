from .advice import Advice as Advice
from .game import Dictionary as Dictionary, Game as Game, Position as Position
from .host import Host as Host, HostKind as HostKind, choose_goal as choose_goal
from .player import Player as Player
from .simulator import (
    Evaluation as Evaluation,
    Playthrough as Playthrough,
    Turn as Turn,
    evaluate as evaluate,
    run as run,
)
