"""Which language a text is in."""

import py3langid

_NAMES = """
en English, es Spanish, zh Chinese, af Afrikaans, am Amharic, ar Arabic, az Azerbaijani,
bg Bulgarian, bn Bengali, ca Catalan, cs Czech, cy Welsh, da Danish, de German, el Greek,
et Estonian, eu Basque, fa Persian, fi Finnish, fr French, ga Irish, gl Galician, gu Gujarati,
ha Hausa, he Hebrew, hi Hindi, hr Croatian, hu Hungarian, hy Armenian, id Indonesian,
is Icelandic, it Italian, ja Japanese, ka Georgian, kk Kazakh, km Khmer, kn Kannada, ko Korean,
la Latin, lo Lao, lt Lithuanian, lv Latvian, mk Macedonian, ml Malayalam, mn Mongolian,
mr Marathi, ms Malay, my Burmese, ne Nepali, nl Dutch, no Norwegian, pa Punjabi, pl Polish,
ps Pashto, pt Portuguese, ro Romanian, ru Russian, si Sinhala, sk Slovak, sl Slovenian,
so Somali, sq Albanian, sr Serbian, sv Swedish, sw Swahili, ta Tamil, te Telugu, th Thai,
tl Tagalog, tr Turkish, uk Ukrainian, ur Urdu, uz Uzbek, vi Vietnamese, yo Yoruba, zu Zulu
"""
LANGUAGE_NAMES = dict(entry.split() for entry in _NAMES.split(","))

# In log-likelihood. It settles a few words that fit several languages, and nothing longer.
HEAD_START = {"en": 6.0, "es": 5.0, "zh": 5.0}
SAMPLES, SAMPLE_CHARACTERS = 8, 600


def detect_language(text: str) -> str:
    """An ISO 639-1 code. Text with no letters counts as English."""
    stride = max(SAMPLE_CHARACTERS, len(text) // SAMPLES)
    sample = "".join(text[at : at + SAMPLE_CHARACTERS] for at in range(0, len(text), stride))
    scores = dict(py3langid.rank(sample.lower()))
    return max(LANGUAGE_NAMES, key=lambda code: scores[code] + HEAD_START.get(code, 0))


def language_name(code: str) -> str:
    return LANGUAGE_NAMES.get(code, code)
