"""From Pages to Fragments: `finding` tables, their `structure`, and the `flow` between pages."""
