import pytest

from tests.browser.phone import Phone, chromium, server


@pytest.fixture
def served(tmp_path):
    """The app on a free port, with no saved games."""
    with server(tmp_path / "data") as running:
        yield running
        assert "Traceback" not in running.output(), running.output()


@pytest.fixture
def phone():
    """Makes phones, each with storage of its own: `phone().open(served.url)`."""
    # One browser per test: while Playwright runs, no other test in the process can use asyncio.
    with chromium() as browser:
        phones = []

        def new_phone(size=(390, 844), locale="en-US"):
            phones.append(Phone(browser, size, locale))
            return phones[-1]

        yield new_phone
        assert [problem for each in phones for problem in each.problems] == []
