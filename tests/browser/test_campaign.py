import re

from tests.browser.saves import do, playing

TEAM = ["Angelo", "Anton", "Ashley", "Justin", "Mindy", "Tess"]


def test_from_the_first_mission_through_the_wizard_into_the_second(tmp_path, phone):
    start = do("new_campaign", survivors=TEAM, zones=3, seed="wizard", track=["gear"])
    earlier = [do("xp", survivor="Anton", amount=42), do("add_item", survivor="Angelo", item="machete")]
    with playing(
        tmp_path, start, *earlier, do("set_up"), do("borrow_skill", survivor="Justin", skill="hoard")
    ) as served:
        player = phone().open(served.url)
        player.tap("Anton +1")
        assert player.count("Anton: a milestone reward", "Bonus action") == 2
        assert player.count(re.compile("^Ashley: 0"), "Knock-out") == 2
        player.see("Ashley is down. Pick up by the end of 13:00")
        assert player.count("Rescued: Ashley") == 1

        taps = player.count("Menu", "End of mission", "We won")
        player.see("2 dice · 69% to keep")
        player.reload()
        assert taps + player.count("Kept: Machete", "Next", "Save the sheets") == 6

        player.see("M2.")
        with player.page.expect_download() as download:
            player.scroll_to("Sheets for printing (A4)")
            player.tap("Sheets for printing (A4)")
        paper = player.page.context.browser.new_page()
        paper.set_content(download.value.path().read_text("utf-8"))
        assert len(re.findall(rb"/Type /Page\b", paper.pdf(prefer_css_page_size=True))) == 1

        player.reload()
        assert player.count("3 zones", "Start mission 2") == 2
        player.see("Angelo brings: Machete")
        player.tap(re.compile("^Anton: 0"))
        player.tap("Bonus action 1/1")
        player.see("Bonus action 0/1")


def test_a_campaign_is_started_on_the_screen(served, phone):
    player = phone(locale="pl").open(served.url)
    player.count("2. Edycja", "Kampania Waszyngton Z.C.", "Zaczęliśmy ją na papierze", "Następna misja +")
    player.scroll_to("Amy")
    player.count("Amy", "Start", re.compile("^Amy: 0 PDK"), "PDK +", "PDK +", "Krok w bok", "Zamknij")
    player.see("Amy: 2 PDK. Bonusowe Akcje: 0, Umiejętności: 1")
    player.see("Zacznij misję 2")
