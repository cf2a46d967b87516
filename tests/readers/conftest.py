import pytest


@pytest.fixture
def write(tmp_path):
    """Save text or bytes, by default under a name that says nothing of the format."""

    def save(content, name="input"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save
