"""All that happens in a fight. Every ability goes in by `use.use`, and is made of `effects`."""
