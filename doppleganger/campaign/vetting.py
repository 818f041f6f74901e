"""The faults in the rules and scenarios that a game would only meet in play."""

from random import Random

from doppleganger.campaign.campaign import Campaign, new_progress
from doppleganger.campaign.story import Surroundings, stage_of
from doppleganger.content.rules import Rules
from doppleganger.content.small_talk import BanterKind, RemarkKind
from stats import Problem, Stage, check_condition, check_scenario


def new_games_stage(rules: Rules, seed: int) -> Stage:
    campaign = Campaign(rules, new_progress(rules, seed, ""), lambda _: None)
    return stage_of(campaign, Random(seed), Surroundings())


def rule_problems(rules: Rules) -> list[Problem]:
    stage, scenarios = new_games_stage(rules, seed=0), rules.pack.scenarios.values()
    return [
        *rules.pack.check(),
        *(problem for each in scenarios for problem in check_scenario(each, stage)),
        *condition_problems(rules),
    ]


def condition_problems(rules: Rules) -> list[Problem]:
    """These are the faults in the scenario conditions that entities hold."""
    talks: dict[str, RemarkKind | BanterKind] = {**rules.remarks, **rules.banter}
    conditions = [(name, "When", talk.when) for name, talk in talks.items()]
    conditions += [(name, "Count", deed.count) for name, deed in rules.deeds.items()]
    stage, entities = new_games_stage(rules, seed=0), rules.pack.entities
    return [
        Problem(entities[name].file, f"{entities[name].where}, {key}", fault)
        for name, key, condition in conditions
        for fault in check_condition(condition, stage)
    ]
