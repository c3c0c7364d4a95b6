/** What the user should know about a table before exporting it, each with its one-click answer. */

import type { ColumnView, TableView } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { said, t } from "../../ui/i18n.ts";
import { ExtentNotice } from "../collect/panel.tsx";
import { Notice, WarningNotice } from "../notices.tsx";
import { ReviewNotice } from "../picture/review.tsx";
import { inPopup } from "../place.ts";
import { AppliedNotices } from "../recipes/notices.tsx";
import { transposed, withColumn } from "../state/corrections.ts";
import type { OpenDocument } from "../state/document.ts";
import type { OpenTable } from "../state/table.ts";
import { ValueOffers } from "./value-offers.tsx";

// These warnings have notices of their own that offer a way on.
const SAID_ALREADY = [
  "collectNoEnd",
  "columnDoubt",
  "partialTable",
  "partialTableOf",
  "pdfPagesUnread",
  "recognitionCheck",
  "recognitionCheckMore",
];

interface Props {
  open: OpenDocument;
  table: OpenTable;
  view: TableView;
}

export function TableNotices({ open, table, view }: Props) {
  const { entry } = table;
  const { overrides } = table.state;
  const warnings = view.warnings.filter(({ key }) => !SAID_ALREADY.includes(key));
  return (
    <>
      <ExtentNotice open={open} table={table} />
      <AppliedNotices table={table} view={view} />
      <ReviewNotice table={table} view={view} />
      {entry.layout && <Notice tone="info" text={said(entry.layout)} />}
      {view.offerTranspose && !overrides.transpose && (
        <Notice tone="info" icon="transpose" text={t("transpose_offer")}>
          <Button onClick={() => table.correct((now) => transposed(now, true))}>
            {t("adjust_transpose")}
          </Button>
        </Notice>
      )}
      {view.columns.map((column) => (
        <DoubtNotice key={column.id} table={table} column={column} />
      ))}
      <ValueOffers table={table} view={view} />
      {warnings.map((warning) => (
        <WarningNotice key={warning.text} open={open} warning={warning} />
      ))}
    </>
  );
}

export function DoubtNotice({ table, column }: { table: OpenTable; column: ColumnView }) {
  const { id, name } = column;
  const doubt = column.doubt ?? column.offer;
  if (!doubt) return null;
  const { columns = [], first = [] } = table.state.view?.preview ?? {};
  const at = columns.findIndex((each) => each.id === id);
  const slot = { row: first.findIndex(({ cells }) => cells[at]), column: at };
  const onPage = !inPopup && table.entry.parts[0]?.page && slot.row >= 0;
  return (
    <Notice
      tone={column.doubt ? "warning" : "info"}
      text={t("doubt_in", name, said(doubt.message))}
    >
      {doubt.choices.map(({ label, overrides }) => (
        <Button
          key={label.key}
          onClick={() => table.correct((now) => withColumn(now, id, overrides))}
        >
          {said(label)}
        </Button>
      ))}
      {column.doubt && onPage && (
        <Button onClick={() => table.select({ slot })}>{t("pdf_showColumn")}</Button>
      )}
    </Notice>
  );
}
