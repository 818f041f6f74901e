"""What stands on the ghost island's shore: dead ships, a fallen lighthouse, black rocks and kelp."""
