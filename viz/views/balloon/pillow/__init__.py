"""Paints Balloon's timeline with Pillow, for GIF and PNG."""
