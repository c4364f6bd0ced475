"""Hypothesis strategies for the noise commands."""

from hypothesis import strategies as st

names = st.sampled_from(["Asim", "Megan", "Żaneta", "asim", "Rolf"])
spots = st.integers(1, 12)
labels = st.sampled_from(["", "Gate", "Młyn {north}"])


def fields(optional=None, /, **required):
    return st.fixed_dictionaries(required, optional=optional or {})


NOISE_COMMANDS = {
    "add_spot": fields({"name": labels}),
    "name_spot": fields(spot=spots, name=labels),
    "remove_spot": fields(spot=spots),
    "noise": fields({"amount": st.integers(-3, 3), "permanent": st.booleans()}, spot=spots),
    "move": fields({"survivor": names}, spot=spots),
    "unheard": fields(survivor=names, unheard=st.booleans()),
}
