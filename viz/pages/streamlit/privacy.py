"""Stops the one outside request that Streamlit has no setting for."""

from streamlit import net_util


def forbid_address_lookups() -> None:
    """Keep Streamlit from asking the internet for our address when another site connects."""
    for name in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, name, lambda: None)
