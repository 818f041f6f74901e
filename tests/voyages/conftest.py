import pytest

from tests.voyages.sailor import Sailor


@pytest.fixture
def sailor(content, bare_islets):
    return Sailor.aboard(content)
