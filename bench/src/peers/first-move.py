"""The least that a bot can do, so that the time left is that of talking to it."""
import json
import sys

print(json.dumps({"name": "first"}), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "turn":
        print(json.dumps({"move": message["moves"][0]}), flush=True)
