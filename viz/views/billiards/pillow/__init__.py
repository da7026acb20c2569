"""Paints the billiards timeline with Pillow, for GIF and PNG."""
