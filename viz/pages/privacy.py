"""The one outside request that Streamlit has no setting for."""

from streamlit import net_util


def forbid_address_lookups() -> None:
    """When another site tries to connect, Streamlit would ask the internet for our address."""
    for name in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, name, lambda: None)
