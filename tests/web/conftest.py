import pytest
from phone import chromium, on_a_phone

browser = pytest.fixture(chromium, scope="module")


@pytest.fixture
def page(browser, address, monkeypatch, tmp_path):
    monkeypatch.setenv("WORDSIEVE_DATA_DIR", str(tmp_path / "data"))
    with on_a_phone(browser, address) as opened:
        yield opened
