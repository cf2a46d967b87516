"""Text in, senses and vectors out."""
