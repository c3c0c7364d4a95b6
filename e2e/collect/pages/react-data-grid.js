import { createElement } from "react";
import { DataGrid } from "react-data-grid";
import { createRoot } from "react-dom/client";

createRoot(document.getElementById("grid")).render(
  createElement(DataGrid, {
    columns: fields.map((key, at) => ({ key, name: key, width: 200, frozen: at === 0 })),
    rows: people,
    rowHeight: 20,
    style: { height: "100%" },
  }),
);
