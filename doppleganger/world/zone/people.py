"""Who is there to talk to."""

from doppleganger.campaign.quests import is_present
from doppleganger.core.words import ThingKind
from doppleganger.world.state import World


def bring_out_people(world: World) -> None:
    """Place the people on entering a zone, and again once it is cleared for those who wait until then."""
    for post in world.map.posts:
        due = post.what == ThingKind.PERSON and post.once_cleared == world.cleared
        if due and is_present(world.campaign, post.who, aboard=world.zone.island.home):
            world.add_thing(ThingKind.PERSON, post.at).person = post.who
