import re

from tests.browser.saves import do, new, playing


def test_the_attack_budget(tmp_path, phone):
    start = new(
        "second_edition", survivors=["Justin", "Amy"], track=["dice", "wounds"], equipment="washington"
    )
    earlier = [
        do("roll", survivor="Justin", weapon="katana", pair=True),
        do("kills", xp=0),
        do("xp", survivor="Justin", amount=16),
    ]
    with playing(tmp_path, start, *earlier) as served:
        player = phone(size=(360, 740)).open(served.url)
        assert player.count(re.compile("^Justin: 16"), "Roll", "+1") == 3
        player.see("17 AP")
        assert player.count("All-Out", "+2") == 2
        player.see("19 AP")
        assert all(player.on_screen(name) for name in ("Roll", "All-Out", "+8", "Wound"))
        player.tap("Close")

        assert player.count("Justin: pick a skill", "All-Out: +1 die: Combat") == 2
        assert player.count(re.compile("^Amy: 0"), "Wound") == 2
        player.see("Health 2/3")


def test_an_unknown_card_is_filled_in_once_and_real_dice_are_read(tmp_path, phone):
    with playing(tmp_path, new("invader", survivors=["Kim"], track=["dice", "wounds"])) as served:
        player = phone(locale="pl").open(served.url)
        player.count(re.compile("^Kim: 0"), "Podaj Pancerz", "2", "Dodaj: Niebieski")
        player.type("Szukaj", "farc")
        player.count("Farciarz", "Zapisz")
        player.see("Pancerz 2/2")

        player.count("Inna broń", re.compile("^Ciężka strzelba"), "Prawdziwe kości", "Rzut", "3", "6")
        player.see("1 TRAFIENIE")
        player.see("Kolejność celów: Mięśniak / Gnijąca Abominacja > Robotnik > Łowca")
        player.count("Przerzut", "4", "4")
        player.see("2 TRAFIENIA")

        player.count("Zamknij", "Menu", "Nowa gra: Najeźdźca")
        player.see("Kim")
