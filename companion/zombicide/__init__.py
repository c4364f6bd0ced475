"""The rules that the four Zombicide boxes share. Nothing here knows files, clocks or languages."""
