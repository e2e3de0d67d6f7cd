"""People's decisions on clips and findings, and all else that they said of a clip."""
