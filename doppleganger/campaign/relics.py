"""The relics that the maze earns. Each captain gets each once, of the tier that she has reached by then."""

from doppleganger.campaign.campaign import Campaign

_EARNED, _GIVEN = "relic/earned/", "relic/given/"


def knows_of(campaign: Campaign, relic: str) -> bool:
    return _EARNED + relic in campaign.progress.flags


def earn(campaign: Campaign, relic: str) -> None:
    if not knows_of(campaign, relic):
        campaign.progress.flags.append(_EARNED + relic)


def due(campaign: Campaign) -> list[str]:
    flags = campaign.progress.flags
    known = dict.fromkeys(kind.relic for kind in campaign.rules.gear.values() if kind.relic)
    return [relic for relic in known if _EARNED + relic in flags and _GIVEN + relic not in flags]


def hand_over(campaign: Campaign, relic: str, tier: int) -> str:
    """Give a relic, and return the gear that it is at that tier."""
    campaign.progress.flags.append(_GIVEN + relic)
    forms = {gear: kind.tier for gear, kind in campaign.rules.gear.items() if kind.relic == relic}
    return min(forms, key=lambda gear: abs(forms[gear] - tier))
