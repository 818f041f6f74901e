"""`doppleganger spar`: the bot tries a build in one short fight."""
