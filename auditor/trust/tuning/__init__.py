"""Teaching a judge from a team's ratings."""
