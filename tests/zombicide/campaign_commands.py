"""The commands of a campaign, and of one game following another, in the form of `commands.py`."""

FLAG = [True, False]
DATES = ["", "2024-02-29"]


def campaign_commands(game, pick, skills, missions):
    campaign = game.campaign
    sheets = campaign.sheets if campaign else ()
    names = [sheet.name for sheet in sheets]
    lines = range(len(campaign.history) if campaign else 0)
    items = [*[item.id for item in game.items.values() if item.keep][:5], pick(list(game.items)), "Łom"]
    return {
        "cxp": {"survivor": names, "amount": [-20, -2, 1, 2, 5, 20]},
        "reached": {"survivor": names, "level": ["orange", "red"], "reached?": FLAG},
        "milestone": {
            "survivor": [sheet.name for sheet in sheets if sheet.unclaimed] or names,
            "skill?": [*skills, "jack_of_all_trades"],
        },
        "drop_reward": {"survivor": names, "skill?": [one for sheet in sheets for one in sheet.skills]},
        "borrow_skill": {"survivor": names, "skill?": skills},
        "bonus_action": {"survivor": names, "amount?": range(-2, 3)},
        "achievement": {"name": ["Kret", "<b>"], "survivor?": names, "earned?": FLAG},
        "sheet": {
            "survivor": names,
            "notes?": ["", "{x}\nŻółć"],
            "kept?": [[], items[-3:]],
            "dead?": [False, *FLAG],
            "resting?": [False, *FLAG],
        },
        "new_sheet": {"survivor": ["Rolf", "Ola", "Asim"], "succeeds?": names},
        "debrief": {"page?": [None, 1, 2, 3]},
        "keep": {"card": range(len(game.debrief.keeps) if game.debrief else 0), "kept?": FLAG},
        "roll_keeps": {},
        "add_keep": {"survivor": [one.name for one in game.survivors], "item": items, "kept?": FLAG},
        "next_game": {"zones": [None, 1, 2, 3], "mission?": missions, "hour?": [0, 12]},
        "close_mission": {"date?": DATES},
        "replay_mission": {"date?": DATES},
        "record_mission": {
            "mission": range(1, 12),
            "result": ["won", "lost"],
            "date?": DATES,
            "rounds?": [1, 12],
            "replaces?": lines,
        },
        "forget_mission": {"line": lines},
        "campaign": {"name?": ["", "Nasza {1}"], "mission?": range(1, 13)},
    }
