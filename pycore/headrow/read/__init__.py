"""Readers: each turns one kind of document into fragments."""
