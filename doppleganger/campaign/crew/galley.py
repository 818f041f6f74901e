"""The cook's meals. The captain has one at a time, until she is next back aboard."""

from doppleganger.campaign.campaign import MEAL_SOURCE, Campaign, digest
from doppleganger.campaign.crew.prices import Price, pay
from doppleganger.core.errors import Reason, RefusalError
from doppleganger.core.events import Ate


def meal_price(campaign: Campaign, meal: str, charted_tier: int) -> Price:
    rules, grade = campaign.rules, charted_tier + campaign.progress.highest_tide
    return Price(rules.whole("meal_price", price=rules.meals[meal].price, grade=grade))


def stats_if_eaten(campaign: Campaign, meal: str) -> dict[str, float]:
    return campaign.sheet.preview(add={MEAL_SOURCE: campaign.rules.traits(meal)})


def eat(campaign: Campaign, meal: str, charted_tier: int) -> None:
    if meal not in campaign.rules.meals or meal == campaign.progress.meal:
        raise RefusalError(Reason.NOT_POSSIBLE)
    pay(campaign.progress, meal_price(campaign, meal, charted_tier))
    set_meal(campaign, meal)
    if meal not in campaign.progress.meals_tried:
        campaign.progress.meals_tried.append(meal)
    campaign.emit(Ate(meal))


def set_meal(campaign: Campaign, meal: str | None) -> None:
    campaign.progress.meal = meal
    digest(campaign.sheet, campaign.rules, meal)
