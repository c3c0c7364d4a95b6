"""Many tables as one: their columns matched by name, and typed over the whole stack."""

from .columns import Renames, StackColumn
from .stack import Stack

__all__ = ["Renames", "Stack", "StackColumn"]
