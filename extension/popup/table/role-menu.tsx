import type { Role, SourceRow } from "../../protocol.ts";
import { said, t } from "../../ui/i18n.ts";
import { Item, Popover } from "../../ui/popover.tsx";

const ROLES: Role[] = [
  "header",
  "data",
  "title",
  "unit",
  "section",
  "total",
  "repeat",
  "note",
  "blank",
];

interface Props {
  row: SourceRow;
  anchor: HTMLElement;
  onChoose: (role: Role) => void;
  onClose: () => void;
}

/** Why a row has its role, and the other roles that it could have. */
export function RoleMenu({ row, anchor, onChoose, onClose }: Props) {
  const heading = t("row_number", row.index + 1);
  return (
    <Popover anchor={anchor} label={heading} onClose={onClose}>
      <div class="reason">
        <h2>
          {row.page ? `${heading} · ${t("pdf_page", row.page)}` : heading}
          <small>{t("role_confidence", Math.floor(row.confidence * 100))}</small>
        </h2>
        <p>{said(row.reason)}</p>
      </div>
      <div class="roles">
        {ROLES.map((role) => (
          <Item
            key={role}
            current={role === row.role}
            hint={t(`role_${role}_hint`)}
            onClick={() => {
              onClose();
              onChoose(role);
            }}
          >
            <span class={`chip is-${role}`}>{t(`role_${role}`)}</span>
          </Item>
        ))}
      </div>
    </Popover>
  );
}
