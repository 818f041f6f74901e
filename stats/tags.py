"""Tags say what a value is asked for, such as a shot or a spell. They match in any letter case."""

from collections.abc import Iterable


def folded_tags(tags: Iterable[str]) -> tuple[str, ...]:
    """The tags in lower case, each once. Bare text is one tag, and not one for each of its letters."""
    given = (tags,) if isinstance(tags, str) else tags
    return tuple(dict.fromkeys(tag.strip().casefold() for tag in given))
