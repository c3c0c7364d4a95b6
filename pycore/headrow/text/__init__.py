"""What a text looks like: a number, date, unit, note mark, caption or total word."""
