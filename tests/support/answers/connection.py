ANSWERS = {"connection_test": lambda asked: {"word": "ready"}}
