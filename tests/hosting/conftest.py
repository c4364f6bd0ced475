from tests.browser.conftest import phone, served  # noqa: F401
