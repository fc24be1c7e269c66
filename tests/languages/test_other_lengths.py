"""WORDLE_DAILY_LENGTH schedules a daily from the answers that do not have five letters."""

from hashlib import sha256

import pytest

from wordle_web.languages import BUNDLED_CODES, bundled

#: As released. To drop one of these answers, list it in retired.txt.
DIGESTS = {
    "en": "859bcc9d8f7828199b6d25737d77dfb5236a86a37b48dc5aa9a3ff12232405c3",
    "es": "03a6b7d0c3fda33a936b6d463c837b2be3cf48596e8f1ed352c71b027d18aaa8",
    "fr": "4e631997582a57cbee86d8d981c026ab9843659652e1621db23dd68e6f2af0e6",
    "de": "685f4fe1ab746c5362f2b92a2f544803ee52100005de94cc5f3252f2f5247eea",
    "pt": "04b2bd8a160254b02de0a775fffc4a57d2302d8cc49aed76bf06f054761f17a2",
    "uk": "3d08f5badd9ced9e1f4490110fe8bee67bcdd6346b20910a955e9b28ba85f738",
}


@pytest.mark.parametrize("code", BUNDLED_CODES)
def test_the_pools_of_other_lengths_never_change(code):
    folder = bundled(code)
    words = map(folder.language.normalise, folder.read_words("answers"))
    others = " ".join(sorted(word for word in words if len(word) != 5))
    assert sha256(others.encode()).hexdigest() == DIGESTS[code]
