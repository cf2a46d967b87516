"""Finds every mention in a document and says what it stands for."""
