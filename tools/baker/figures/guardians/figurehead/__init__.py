"""The figurehead, who has come ashore with her prow and stares people to stone."""
