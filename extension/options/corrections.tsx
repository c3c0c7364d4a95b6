import type { Overrides } from "../protocol.ts";
import {
  identity,
  LOCAL_FILES,
  type Remembered,
  replaceCorrections,
} from "../storage/corrections.ts";
import { Button } from "../ui/controls.tsx";
import { counted, t } from "../ui/i18n.ts";
import { formatRanges } from "../ui/ranges.ts";
import { store } from "./shelves.ts";

function forget(corrections: Remembered[]) {
  return store(() => replaceCorrections(corrections, []).then(() => t("memory_forgotten")));
}

export function Corrections({ corrections }: { corrections: Remembered[] }) {
  if (corrections.length === 0) return <small class="empty">{t("options_noCorrections")}</small>;
  return (
    <>
      <ul>
        {corrections.map((correction) => {
          const site = correction.site === LOCAL_FILES ? t("options_files") : correction.site;
          return (
            <li key={identity(correction)}>
              <span>
                {site}
                <small>{summary(correction.overrides).join(" · ")}</small>
              </span>
              <small>{correction.saved}</small>
              <Button aria-label={t("options_forget", site)} onClick={() => forget([correction])}>
                {t("memory_forget")}
              </Button>
            </li>
          );
        })}
      </ul>
      <div class="buttons">
        <Button onClick={() => forget(corrections)}>{t("options_forgetAll")}</Button>
      </div>
    </>
  );
}

function summary(overrides: Overrides): string[] {
  const { headerRows, roles = {}, columns = {}, rowHeaderColumns } = overrides;
  const header = headerRows && formatRanges(headerRows.map((row) => row + 1));
  const [rowCount, columnCount] = [Object.keys(roles).length, Object.keys(columns).length];
  const switches = (["transpose", "totals", "repeatMerged", "mergedHeader", "asDisplayed"] as const)
    .filter((name) => overrides[name] !== undefined)
    .map((name) => t(overrides[name] ? "summary_on" : "summary_off", t(`adjust_${name}`)));
  return [
    header === "" && t("picker_noHeader"),
    header && t("summary_header", header),
    rowCount > 0 && counted("summary_roles", rowCount),
    columnCount > 0 && counted("summary_columns", columnCount),
    rowHeaderColumns !== undefined && `${t("adjust_rowHeaders")}: ${rowHeaderColumns}`,
    ...switches,
  ].filter((part): part is string => Boolean(part));
}
