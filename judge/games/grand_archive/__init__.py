"""Grand Archive's combat, after the Comprehensive Rules."""
