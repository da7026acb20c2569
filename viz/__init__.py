"""Everything that draws: scenes, the player, the page and exports."""
