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
    problems = [
        *rules.pack.check(),
        *(problem for each in scenarios for problem in check_scenario(each, stage)),
    ]
    talks: dict[str, RemarkKind | BanterKind] = {**rules.remarks, **rules.banter}
    conditions = [(name, "When", talk.when) for name, talk in talks.items()]
    conditions += [(name, "Count", deed.count) for name, deed in rules.deeds.items()]
    for name, key, condition in conditions:
        entity = rules.pack.entities[name]
        faults = check_condition(condition, stage)
        problems += [Problem(entity.file, f"{entity.where}, {key}", fault) for fault in faults]
    return problems
