import Table from "antd/es/table";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

createRoot(document.getElementById("grid")).render(
  createElement(Table, {
    columns: fields.map((title) => ({ title, dataIndex: title, width: 200 })),
    dataSource: people,
    rowKey: fields[0],
    virtual: true,
    pagination: false,
    size: "small",
    scroll: { x: 200 * fields.length, y: 680 },
  }),
);
