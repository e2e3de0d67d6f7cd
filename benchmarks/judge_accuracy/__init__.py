"""The local judge against labels."""
