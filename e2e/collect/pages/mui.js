import { DataGrid } from "@mui/x-data-grid";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

createRoot(document.getElementById("grid")).render(
  createElement(DataGrid, {
    columns: fields.map((field) => ({ field, width: 200 })),
    rows: people.map((person, id) => ({ id, ...person })),
    rowHeight: 20,
  }),
);
