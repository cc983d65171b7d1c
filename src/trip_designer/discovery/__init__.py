"""From a wish to three destinations."""
