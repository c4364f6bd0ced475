import unicodedata


def folded(words: str) -> str:
    """For matching what people type: no case, and no marks on letters."""
    plain = unicodedata.normalize("NFKD", words.casefold().replace("ł", "l"))
    return "".join(letter for letter in plain if not unicodedata.combining(letter))
