/** Offers to get more numbers out of a table. Each button stays, pressed, to take its offer back. */

import type { TableView } from "../../protocol.ts";
import { Button } from "../../ui/controls.tsx";
import { t } from "../../ui/i18n.ts";
import { Notice } from "../notices.tsx";
import { withHalvesStacked, withSplit } from "../state/corrections.ts";
import type { OpenTable } from "../state/table.ts";

// More would crowd out the preview. One button then splits them all.
const MOST_BUTTONS = 4;

const pressed = (on: boolean) => ({ "aria-pressed": on, ...(on && ({ icon: "check" } as const)) });

export function ValueOffers({ table, view }: { table: OpenTable; view: TableView }) {
  const { applyScale, columns, stackHalves, transpose } = table.state.overrides;
  const isSplit = ({ id }: TableView["splittable"][number]) => columns?.[id]?.split === true;
  const groups =
    view.splittable.length > MOST_BUTTONS
      ? [{ label: t("split_all", view.splittable.length), members: view.splittable }]
      : view.splittable.map((one) => ({ label: t("split_one", one.name), members: [one] }));
  const stated = t(applyScale ? "scale_done" : "scale_offer", view.scale);
  const left = view.unscaled.length ? t("scale_left", view.unscaled.join("; ")) : "";
  return (
    <>
      {(stackHalves || (view.hasHalves && !transpose)) && (
        <Notice tone="info" text={t(stackHalves ? "halves_done" : "halves_offer")}>
          <Button
            {...pressed(stackHalves === true)}
            onClick={() => table.correct((now) => withHalvesStacked(now, !now.stackHalves))}
          >
            {t("halves_stack")}
          </Button>
        </Notice>
      )}
      {view.scale && (
        <Notice tone="info" text={`${stated} ${left}`.trim()}>
          <Button
            {...pressed(applyScale === true)}
            onClick={() =>
              table.correct((now) => ({ ...now, applyScale: !now.applyScale || undefined }))
            }
          >
            {t("scale_apply")}
          </Button>
        </Notice>
      )}
      {groups.length > 0 && (
        <Notice tone="info" text={t("split_offer")}>
          {groups.map(({ label, members }) => {
            const on = members.every(isSplit);
            return (
              <Button
                key={members[0]?.id}
                {...pressed(on)}
                onClick={() =>
                  table.correct((now) =>
                    members.reduce((next, { id }) => withSplit(next, id, !on), now),
                  )
                }
              >
                {label}
              </Button>
            );
          })}
        </Notice>
      )}
    </>
  );
}
