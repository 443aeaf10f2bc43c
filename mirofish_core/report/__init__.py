"""Step 5: the report's tools, writer, checks and exports."""
