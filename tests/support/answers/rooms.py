import re


def room_turn(asked):
    turn = re.search(r"# Your turn \((\d+) of at most \d+\), (.+)", asked.user)
    if '- "close"' in asked.user and int(turn[1]) > 12:
        return {"move": "close", "text": "Thank you all."}
    return {
        "move": "speak",
        "to": None,
        "text": f"{turn[2]} makes point{turn[1]} of case{turn[1]}.",
    }


ANSWERS = {"room_turn": room_turn}
