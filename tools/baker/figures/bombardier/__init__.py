"""The castaway who throws bombs, and his gunpowder."""
