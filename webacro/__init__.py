"""Say what an acronym means in context."""
