"""What two PyPI packages know: wordfreq how often a word is written, simplemma its base form."""

import re
from collections.abc import Mapping
from importlib import import_module, metadata


def shares(code: str) -> Mapping[str, float]:
    """Each word's share of running text, by its case-folded spelling."""
    found: Mapping[str, float] = import_module("wordfreq").get_frequency_dict(
        "sh" if code == "hr" else code
    )
    return found


def base_forms(code: str) -> Mapping[str, str]:
    """The base form of each word, inflected or not."""
    factory = import_module("simplemma.strategies").DefaultDictionaryFactory()
    found: Mapping[str, str] = factory.get_dictionary("hbs" if code == "hr" else code)
    return found


def notices() -> dict[str, bytes]:
    """Each package's own statement of its licence and sources."""
    wordfreq, simplemma = (
        metadata.distribution(name).read_text("METADATA") or ""
        for name in ("wordfreq", "simplemma")
    )
    credits_ = re.split("<!-- include:credits:.*\n", simplemma)[1]
    licence = metadata.distribution("simplemma").read_text("licenses/LICENSE")
    return {
        "wordfreq": wordfreq[wordfreq.index("## License") :].encode(),
        "simplemma": f"{licence}{credits_}".encode(),
    }
