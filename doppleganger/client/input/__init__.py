"""This package turns what each device reports into intents."""
