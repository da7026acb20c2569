"""What Trickshot is compared with. No peer shares code with the product."""
