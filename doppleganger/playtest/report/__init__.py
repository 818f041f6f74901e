"""The balance report: what many of the bot's runs come to, as one page."""
