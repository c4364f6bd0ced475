"""The screens. They hold no rules, and only they and hosting/ import Flet."""
