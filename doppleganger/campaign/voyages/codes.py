"""A code, such as `K7F3QX-5-AC`, is a voyage's seed, its danger and the marks of its omens."""

import re
import unicodedata
from random import Random

from doppleganger.campaign.progress import Progress
from doppleganger.campaign.voyage import HIGHEST_DANGER, SEEDS, Charter
from doppleganger.content.rules import Rules

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""This is Crockford's base 32, which leaves out the letters that pass for digits."""
_LOOKALIKES = str.maketrans("OIL", "011")
_SEED_LENGTH = 6
_CODE = re.compile(r"\W*([0-9A-TV-Z]{6})[\W_]*([0-9]{1,3})(?![0-9])((?:[\W_]*[A-Z][0-9]{0,2})*)\W*")
_MARK = re.compile("[A-Z][0-9]*")
LONGEST_CODE = 200


class CodeError(ValueError):
    def __init__(self, text: str, **values: object) -> None:
        """`text` is the translation key that says what is wrong."""
        super().__init__(text)
        self.text, self.values = text, values


def code_of(rules: Rules, charter: Charter) -> str:
    seed = "".join(_DIGITS[charter.seed >> 5 * place & 31] for place in reversed(range(_SEED_LENGTH)))
    marks = "".join(sorted(rules.omens[omen].mark for omen in charter.omens if omen in rules.omens))
    return "-".join(filter(None, (seed, str(charter.danger), marks)))


def charter_of(rules: Rules, code: str) -> Charter:
    """Read a code in any letter case, with any dashes or spaces. Raise CodeError for one that is wrong."""
    found = len(code) <= LONGEST_CODE and _CODE.fullmatch(unicodedata.normalize("NFKC", code).upper())
    if not found:
        raise CodeError("code/unreadable")
    if not 1 <= (danger := int(found[2])) <= HIGHEST_DANGER:
        raise CodeError("code/danger", highest=HIGHEST_DANGER)
    marked, marks = {kind.mark: omen for omen, kind in rules.omens.items()}, _MARK.findall(found[3])
    if strange := [mark for mark in marks if mark not in marked]:
        raise CodeError("code/omen", mark=strange[0])
    digits = reversed(found[1].translate(_LOOKALIKES))
    seed = sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits))
    return Charter(seed=seed, danger=danger, omens=tuple(marked[mark] for mark in sorted(set(marks))))


def fresh_seed(progress: Progress) -> int:
    """Return the seed of the voyage that the sea offers this captain next."""
    return Random(f"{progress.seed}/voyage/{progress.logbook.voyages}").randrange(SEEDS)
