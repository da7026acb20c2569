"""The modes over one scene."""
