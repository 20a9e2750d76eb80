"""Proofs that a lock has one answer, and needs both seats."""
