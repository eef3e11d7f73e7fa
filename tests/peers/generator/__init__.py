"""Seeded random networks, with data, weights and training settings."""

from .networks import KINDS, random_network, random_weights, without_noise

__all__ = ["KINDS", "random_network", "random_weights", "without_noise"]
