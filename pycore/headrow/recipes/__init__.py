"""How to get one table again. A remembered correction is a recipe that was saved unasked."""

from .finding import TableNotFoundError, alone, find, may_be_for
from .fitting import Replay, fit, replay
from .recipe import Recipe, dump_recipe, parse_recipe, recipe_from, recipe_json
from .saving import recipe_for, to_remember

__all__ = [
    "Recipe",
    "Replay",
    "TableNotFoundError",
    "alone",
    "dump_recipe",
    "find",
    "fit",
    "may_be_for",
    "parse_recipe",
    "recipe_for",
    "recipe_from",
    "recipe_json",
    "replay",
    "to_remember",
]
