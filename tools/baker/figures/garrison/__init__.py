"""The navy's deserters and their beast: a garrison with more uniform than discipline."""
