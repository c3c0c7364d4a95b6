"""Joins fragments into whole tables."""
