/** "Collect all rows": the offer, the progress and the result, each as one notice. */

import { useEffect, useState } from "preact/hooks";
import { jobs } from "../../collect/jobs.ts";
import { type Job, LIMITS } from "../../collect/protocol.ts";
import { Button, Group } from "../../ui/controls.tsx";
import { grouped, t } from "../../ui/i18n.ts";
import { report } from "../../ui/status.tsx";
import { useStore } from "../../ui/store.ts";
import { Notice } from "../notices.tsx";
import type { OpenDocument } from "../state/document.ts";
import type { OpenTable } from "../state/table.ts";
import { follow, type Plan, planFor, pointAtNext, resume, show, start } from "./actions.ts";
import { resultOf, runningIn } from "./status.ts";

interface Props {
  open: OpenDocument;
  table: OpenTable;
}

/** Follows the jobs for a view. True while one is running in its tab. */
export function useCollecting(open: OpenDocument): boolean {
  const [isRunning, setRunning] = useState(false);
  useEffect(() => follow(open), [open]);
  useEffect(() => {
    const update = () => setRunning(runningIn(open) !== undefined);
    update();
    return jobs.subscribe(update);
  }, [open]);
  return isRunning;
}

/** Above the table: the running job, or a result that is kept but not shown. */
export function JobNotice({ open }: { open: OpenDocument }) {
  const { jobs: all, shown } = useStore(jobs);
  const { reading } = useStore(open);
  const running = runningIn(open);
  // A job whose tab has closed has nowhere else to be found.
  const isOffered = ({ id, tabId, running, seen, incognito, progress }: Job) =>
    id !== shown?.id &&
    !running &&
    progress.pages > 0 &&
    (tabId === open.tabId ||
      (!seen && progress.gaps.includes("left") && incognito === open.session.incognito));
  const kept = reading || shown ? undefined : all.findLast(isOffered);
  if (!running && !kept) return null;
  return (
    <section class="collecting" aria-label={t("collect_label")}>
      {running && <ProgressCard job={running} />}
      {!running && kept && (
        <Notice tone="info" text={t("collect_kept", grouped(kept.progress.rows), kept.title)}>
          <Button onClick={() => show(open, kept)}>{t("collect_show")}</Button>
          <Button onClick={() => jobs.send({ name: "discard", id: kept.id })}>
            {t("collect_discard")}
          </Button>
        </Notice>
      )}
    </section>
  );
}

function ProgressCard({ job: { id, progress } }: { job: Job }) {
  const { rows, total } = progress;
  const count = total
    ? t("collect_countOf", grouped(Math.min(rows, total)), grouped(total))
    : t("collect_count", grouped(rows));
  useEffect(() => document.getElementById("stop-collecting")?.focus(), []);
  return (
    <div class="progress-card">
      <div>
        <strong>{count}</strong>
        <progress aria-label={t("collect_label")} {...(total ? { value: rows, max: total } : {})} />
        <small>{t("collect_hint", grouped(LIMITS.rows), grouped(LIMITS.pages))}</small>
      </div>
      <Button id="stop-collecting" onClick={() => jobs.send({ name: "stop", id })}>
        {t("collect_stop")}
      </Button>
    </div>
  );
}

/** Among a table's notices: that it is only part, or that it was collected. */
export function ExtentNotice({ open, table }: Props) {
  const { shown } = useStore(jobs);
  const { entry } = table;
  const collected = open.state.listing?.collected;
  if (runningIn(open)) return null;
  if (collected?.table === entry.id) {
    const { isWhole, gaps, mayGoOn } = collected;
    return (
      <Notice
        tone={gaps.length ? "warning" : "info"}
        icon={isWhole ? "check" : undefined}
        text={resultOf(collected)}
      >
        {mayGoOn && shown && shown.tabId === open.tabId && (
          <Button onClick={() => resume(shown, table).catch(report)}>{t("collect_goOn")}</Button>
        )}
        <Button onClick={() => show(open, null)}>{t("collect_readAgain")}</Button>
      </Notice>
    );
  }
  return entry.partial ? <PartialNotice open={open} table={table} /> : null;
}

function PartialNotice({ open, table }: Props) {
  const { tabId } = open;
  const { entry } = table;
  const [plan, setPlan] = useState<Plan | null>();
  useEffect(() => {
    if (tabId !== undefined && !entry.hidden) planFor(tabId, entry).then(setPlan, report);
  }, [tabId, entry]);
  const text = entry.totalRows ? t("partial_of", grouped(entry.totalRows)) : t("partial_unknown");
  if (tabId !== undefined && entry.hidden) {
    return <Notice tone="warning" text={`${text} ${t("collect_hidden")}`} />;
  }
  if (tabId === undefined || plan === undefined) return <Notice tone="warning" text={text} />;
  return (
    <Notice tone="warning" text={text}>
      <span id="collecting-way" class="way">
        {wayOf(plan)}
      </span>
      <Button onClick={() => pointAtNext(open, tabId, entry).catch(report)}>
        {t(plan?.control ? "collect_pointOther" : "collect_point")}
      </Button>
      <Button
        look="primary"
        aria-describedby="collecting-way"
        onClick={() => start(tabId, table, plan).catch(report)}
      >
        {t("collect_start")}
      </Button>
    </Notice>
  );
}

/** For a table that gives no sign of having more rows, such as one that loads them in silence. */
export function MoreRowsGroup({ open, table }: Props) {
  const { tabId, state } = open;
  const { entry } = table;
  const isPlain = !entry.partial && !entry.hidden && state.listing?.collected?.table !== entry.id;
  if (tabId === undefined || state.listing?.pdf || !isPlain) return null;
  return (
    <Group title={t("collect_missing")}>
      <div class="more-rows">
        <Button onClick={() => start(tabId, table, null).catch(report)}>{t("collect_look")}</Button>
        <Button onClick={() => pointAtNext(open, tabId, entry).catch(report)}>
          {t("collect_point")}
        </Button>
      </div>
    </Group>
  );
}

function wayOf(plan: Plan | null): string {
  const label = plan?.control && (plan.control.label || t("collect_pointTag"));
  const sentences = [
    label ? t("collect_willPress", label) : !plan?.hasEarlier && t("collect_willScroll"),
    plan?.needsPermission && t("collect_willAsk"),
    plan?.hasEarlier && t("collect_notFirst"),
  ];
  return sentences.filter(Boolean).join(" ");
}
