"""The Commandant, who rides the ballista Constance."""
