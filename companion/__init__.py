"""Zombicide Companion. The Python modules are internal; docs/ lists what is kept stable."""
