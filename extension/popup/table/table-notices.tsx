/** What the user should know about a table before exporting it, each with its one-click answer. */

import type { TableView } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { said, t } from "../../ui/i18n.ts";
import { ExtentNotice } from "../collect/panel.tsx";
import { Notice } from "../notices.tsx";
import { transposed, withColumn } from "../state/corrections.ts";
import type { OpenDocument } from "../state/document.ts";
import type { OpenTable } from "../state/table.ts";

// These warnings have notices of their own that offer a way on.
const SAID_ALREADY = ["columnDoubt", "partialTable", "partialTableOf", "pdfPartlyScanned"];

interface Props {
  open: OpenDocument;
  table: OpenTable;
  view: TableView;
}

export function TableNotices({ open, table, view }: Props) {
  const { entry } = table;
  const { recalled, overrides } = table.state;
  const doubtful = view.columns.filter((column) => column.doubt && !column.omitted);
  const warnings = view.warnings.filter(({ key }) => !SAID_ALREADY.includes(key));
  return (
    <>
      <ExtentNotice open={open} table={table} />
      {recalled && (
        <Notice tone="info" icon="memory" text={t("memory_applied")}>
          <Button onClick={() => table.forget()}>{t("memory_forget")}</Button>
        </Notice>
      )}
      {entry.layout && <Notice tone="info" text={said(entry.layout)} />}
      {view.offerTranspose && !overrides.transpose && (
        <Notice tone="info" icon="transpose" text={t("transpose_offer")}>
          <Button onClick={() => table.correct((now) => transposed(now, true))}>
            {t("adjust_transpose")}
          </Button>
        </Notice>
      )}
      {doubtful.map(
        ({ source, name, doubt }) =>
          doubt && (
            <Notice key={source} tone="warning" text={t("doubt_in", name, said(doubt.message))}>
              {doubt.choices.map((choice) => (
                <Button
                  key={choice.label.text}
                  onClick={() => table.correct((now) => withColumn(now, source, choice.overrides))}
                >
                  {said(choice.label)}
                </Button>
              ))}
            </Notice>
          ),
      )}
      {warnings.map((warning) => (
        <Notice key={warning.text} tone="warning" text={said(warning)} />
      ))}
    </>
  );
}
