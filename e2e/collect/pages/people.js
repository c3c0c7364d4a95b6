// The rows that every page shows. collecting.py makes the same ones.
const query = new URLSearchParams(location.search);
const fields = Array.from({ length: query.get("columns") ?? 4 }, (_, at) => `Field ${at + 1}`);
const people = Array.from({ length: query.get("rows") ?? 5000 }, (_, row) =>
  Object.fromEntries(fields.map((field, column) => [field, `r${row + 1}c${column + 1}`])),
);
Object.assign(window, { query, fields, people });
