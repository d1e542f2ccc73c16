"""A bot that reads a game's events as JSON lines, and answers each turn. Usage: bot.py [URL]"""
import json
import sys
import urllib.error
import urllib.request

url = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8080") + "/v1/moves:rank"


def best_move(log):
    request = urllib.request.Request(url, json.dumps({"log": log}).encode(), {"Content-Type": "application/json"})
    try:
        with urllib.request.urlopen(request, timeout=10) as response:
            ranking = json.load(response)
    except urllib.error.HTTPError as refusal:
        sys.exit(json.load(refusal)["message"])
    for warning, detail in zip(ranking.get("warnings", []), ranking.get("warningDetails", [])):
        print("ALERT:" if detail.get("current") else "warning:", warning, file=sys.stderr)
    return ranking["moves"][0]


for line in sys.stdin:
    event = json.loads(line)
    if event["type"] == "start":
        log = {"players": event["players"], "first_card": event.get("card"), "player": event["player"], "entries": []}
    elif event["type"] == "turn":
        sizes = [{"player": player, "count": count} for player, count in event["sizes"].items()]
        now = {"top_card": event["top"], "direction": event["direction"], "hand_sizes": sizes,
               "pending_draw": event["debt"], "stage": "drawn" if "card" in event else "turn"}
        move = best_move({**log, "now": now, "hand": event["hand"], "drawn_card": event.get("card")})
        print(json.dumps({key: move.get(key) for key in ("action", "handIndex", "color", "reason")}), flush=True)
    else:  # a play, a draw or a penalty
        log["entries"].append({key: event.get(key) for key in ("type", "player", "card", "color", "count")})
