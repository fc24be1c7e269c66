"""The word data of every bundled language but English."""

from collections import Counter
from hashlib import sha256

import pytest

from wordle_web.languages import BUNDLED_CODES, LONGEST, SHORTEST, Schedule, bundled

SCHEDULES = {
    "es": "94a1aa0602e8e789c90a76d2350ca770c73f067d4aadec5b22b03b6fad7e6b51",
    "fr": "3fdc655ec3ed3592b8d95c34416773ac09910031633bdc6c5237f677f86987e8",
    "de": "010547fe5f0907e01005db6fbcd4b09b4e24f4b58fdfaae99012efbc2f0b41f5",
    "pt": "6c16e5b2726d6a31ff870371f4b15dfc47fcbc2ba1904921fd7e67bbcd359aa9",
    "uk": "df779ba7a799a9a501f1d5c051c413652cc1532aa96d510545c63e72185a97e2",
}
NAMES = {
    "es": "maría mario nancy pedro japón césar henry",
    "fr": "mario nancy paris louis japon jésus julien",
    "de": "mario nancy peter berlin laura apple linux",
    "pt": "maria mario nancy paulo pedro japão lisboa",
    "uk": "марія київ львів путін оскар айфон",
}
INFLECTIONS = {
    "es": "gatos comí hablan bonita dame luces genes",
    "fr": "chats mangé irons belles finit œufs watts",
    "de": "häuser ging kindes große läuft äpfel",
    "pt": "gatos comeu falam bonita pães fomos",
    "uk": "книги мамою пишу синьої читав імена",
}
EVERYDAY = {
    "es": "negro árbol niño sueño lápiz queso jirafa",
    "fr": "retard école cœur élève pomme forêt girafe",
    "de": "dick spaß apfel müde größe schule igel",
    "pt": "lápis maçã irmão escola preto coelho",
    "uk": "мама школа ґанок їжак книга яблуко",
}
OFFENSIVE = {
    "es": "mierda putas coño maricón gilipollas",
    "fr": "merde putes enculé nègre connards",
    "de": "scheiße ficken neger arschlöcher",
    "pt": "merda putas caralho fodido",
    "uk": "хуй сука блядь пизда жиди",
}
#: Innocent words that look like offensive ones, in this language or in English.
INNOCENT = {
    "es": "año años cono fuelle retrasado",
    "fr": "chiot chatte queue cône",
    "de": "vögel schwanz sack blasen",
    "pt": "ano anos cágado transe rapariga",
    "uk": "гімн сучок херсон мандри",
}
#: Days, months, languages, peoples, faiths, holidays and recent loans.
GUESSES_ONLY = {
    "es": "guays palta diwali inuit yidis ramen",
    "fr": "ramen graal hippo rhino papi diwali samoan",
    "de": "ninja denim diwali manx",
    "pt": "drone vodka donut wifi sikh xhosa",
    "uk": "донат лайк чіпси коран ханука синдхі",
}
EVERYDAY_NAMES = {
    "es": "abril lunes latín sueco islam pascua",
    "fr": "avril lundi latin belge islam noël",
    "de": "april montag latein däne islam ostern",
    "pt": "abril sexta latim sueco islã natal",
    "uk": "січень січня середа латина швед іслам різдво",
}
RETIRED = {
    "es": "",
    "fr": "sucer",
    "de": "hagen peine traun gluck steig kart",
    "pt": "logar",
    "uk": "пресс самок мовно",
}

pytestmark = pytest.mark.parametrize("code", [code for code in BUNDLED_CODES if code != "en"])


def words(code, text):
    return set(map(bundled(code).language.normalise, text.split()))


def listed(code, name):
    return words(code, " ".join(bundled(code).read_words(name)))


def test_there_are_enough_words_of_each_length(code):
    answers = Counter(map(len, listed(code, "answers")))
    guesses = Counter(map(len, bundled(code).read_words("guesses")))
    assert set(answers) == set(guesses) == {4, 5, 6}
    assert answers[5] >= 900
    assert min(answers.values()) >= 300
    assert all(guesses[length] > 4 * answers[length] for length in answers)


@pytest.mark.parametrize("name", ["guesses", "daily", "blocklist"])
def test_lists_are_folded_and_sorted(code, name):
    lines = bundled(code).read_words(name)
    assert lines == sorted(listed(code, name))
    assert all(map(bundled(code).language.spells, lines))
    assert all(SHORTEST <= len(word) <= LONGEST for word in lines)


def test_answers_are_lower_case_spellings_of_different_words(code):
    answers = bundled(code).read_words("answers")
    assert answers == list(map(bundled(code).language.spelling, answers))
    assert len(answers) == len(listed(code, "answers"))


@pytest.mark.parametrize("name", ["answers", "daily"])
def test_answers_are_guesses_and_only_retired_ones_are_blocked(code, name):
    assert listed(code, name) <= set(bundled(code).read_words("guesses"))
    assert listed(code, name) & listed(code, "blocklist") <= words(code, RETIRED[code])


def edition(site, code, **settings):
    return site(LANGUAGE=code, LANGUAGES=code, **settings).extensions["wordle_web"].own


@pytest.mark.parametrize("length", [4, 5])
def test_retiring_words_moves_only_their_own_days(site, code, length):
    app = site(LANGUAGE=code, LANGUAGES=code, DAILY_LENGTH=length, DAILY_SEED="wordle-web")
    retired, built = words(code, RETIRED[code]), app.extensions["wordle_web"]
    pool = listed(code, "daily" if length == 5 else "answers")
    before = Schedule(pool, "wordle-web", length=length)
    assert not any(map(built.own.lexicon.is_answer, retired))
    assert all(map(built.own.lexicon.is_listed, retired))
    for number in range(1, 3001):
        word = built.dealers[code].deal(number).word
        assert word not in retired
        assert word == before.word(number) or before.word(number) in retired


def test_a_host_may_still_choose_a_harmless_retired_word(site, code):
    chosen = listed(code, "retired") | words(code, EVERYDAY[code].split()[0])
    now = edition(site, code, words=" ".join(chosen))
    assert all(map(now.lexicon.is_answer, chosen))


def test_everyday_names_and_loans_are_guesses(code):
    assert words(code, f"{EVERYDAY_NAMES[code]} {GUESSES_ONLY[code]}") <= listed(code, "guesses")
    assert words(code, GUESSES_ONLY[code]).isdisjoint(listed(code, "answers"))


def test_names_are_not_answers(code):
    assert words(code, NAMES[code]).isdisjoint(listed(code, "answers"))


def test_inflections_are_guesses_but_not_answers(code):
    inflections = words(code, INFLECTIONS[code])
    assert inflections <= listed(code, "guesses")
    assert inflections.isdisjoint(listed(code, "answers"))


def test_everyday_words_are_answers_in_their_real_spelling(code):
    assert set(EVERYDAY[code].split()) <= set(bundled(code).read_words("answers"))


def test_only_offensive_words_are_blocked(code):
    blocked = listed(code, "blocklist")
    assert words(code, OFFENSIVE[code]) <= blocked
    assert words(code, f"{EVERYDAY[code]} {INNOCENT[code]}").isdisjoint(blocked)


def test_the_keyboard_fits_a_phone(code):
    top, middle, bottom = bundled(code).language.keyboard
    assert max(len(top), len(middle)) <= 12
    assert len(bottom) <= 9  # Enter and Delete share this row.


def test_the_sources_are_credited(code):
    folder = bundled(code)
    assert "modified" in folder.read_text("licences/README.txt")
    assert "Attribution-ShareAlike 4.0" in folder.read_text("licences/wordfreq.txt")
    assert "UNICODE LICENSE" in folder.read_text("licences/unicode-cldr.txt")
    assert len(list(folder.path.glob("licences/*.txt"))) == 4


def test_wordfreqs_notice_has_what_it_points_to(code):
    notice = bundled(code).read_text("licences/wordfreq.txt")
    assert "Brysbaert, M. & New, B. (2009)" in notice
    assert "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION" in notice


def test_the_daily_schedule_never_shifts(code):
    daily = bundled(code).read_words("daily")
    schedule = Schedule(daily, "wordle-web")
    cycle = " ".join(map(schedule.word, range(1, len(daily) + 1)))
    assert sha256(cycle.encode()).hexdigest() == SCHEDULES[code]
