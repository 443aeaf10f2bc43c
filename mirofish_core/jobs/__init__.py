"""Starting, watching and stopping workers, and talking to them. Knows no step."""
