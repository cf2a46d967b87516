"""Measuring the methods fairly: cases, figures and the report."""
