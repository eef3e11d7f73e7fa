"""What a model file means, in PyTorch's own modules and in doubles. It shares nothing with the engine or the exporter.

Every sample runs alone at its true length, so there is no padding here and no mask to get wrong.
"""

from .network import Network
from .training import train
from .values import Value

__all__ = ["Network", "Value", "train"]
