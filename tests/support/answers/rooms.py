import re


def room_turn(asked):
    turn = re.search(r"# Your turn \((\d+) of at most \d+\), (.+)", asked.user)
    hands = re.search(r"Hands raised: ([^,\n]+?)(,|\.\n)", asked.user)
    if '- "raise_hand"' in asked.user:
        return {"move": "RaiseHand"}
    last_line = asked.user.partition("\n\n# Your turn")[0].splitlines()[-1]
    if hands and last_line.endswith("[RaiseHand]"):
        return {"move": "call_on", "to": hands[1], "text": f"Go ahead, {hands[1]}."}
    if '- "close"' in asked.user and int(turn[1]) > 12:
        return {"move": "close", "text": "Thank you all."}
    return {
        "move": "speak",
        "to": None,
        "text": f"{turn[2]} makes point{turn[1]} of case{turn[1]}.",
    }


ANSWERS = {"room_turn": room_turn}
