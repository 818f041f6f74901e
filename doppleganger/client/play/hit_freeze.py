"""The instant for which a critical hit, or a unique that lands, stops the picture."""

FREEZE = 0.06
_MOST_A_SECOND = 0.12


class HitFreeze:
    """Freezes come out of a budget that refills with time, so that many critical hits do not stutter."""

    def __init__(self) -> None:
        self._budget = _MOST_A_SECOND

    def pass_time(self, seconds: float) -> None:
        self._budget = min(self._budget + seconds * _MOST_A_SECOND, _MOST_A_SECOND)

    def take(self) -> bool:
        """Tell whether there is enough left for one more freeze, and spends it if so."""
        if is_allowed := self._budget >= FREEZE:
            self._budget -= FREEZE
        return is_allowed
