import type { ComponentChildren } from "preact";
import type { Message } from "../protocol.ts";
import { Button } from "../ui/controls.tsx";
import { said, t } from "../ui/i18n.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { useStore } from "../ui/store.ts";
import { inPopup } from "./place.ts";
import type { OpenDocument } from "./state/document.ts";
import { preferences } from "./state/preferences.ts";

interface NoticeProps {
  tone: "info" | "warning";
  icon?: IconName;
  text: string;
  /** The buttons that answer it. */
  children?: ComponentChildren;
}

export function Notice({ tone, icon, text, children }: NoticeProps) {
  return (
    <div class={`notice ${tone}`}>
      <Icon name={icon ?? (tone === "info" ? "info" : "alert")} />
      <p>{text}</p>
      {children && <div class="answers">{children}</div>}
    </div>
  );
}

/** One that speaks of a place in a PDF leads there. */
export function WarningNotice({ open, warning }: { open: OpenDocument; warning: Message }) {
  const { place } = warning;
  const { table } = open.state;
  return (
    <Notice tone="warning" text={said(warning)}>
      {place && table && (
        <Button onClick={() => (inPopup ? open.continueInFullTab(place) : table.showPlace(place))}>
          {t("pdf_showPlace", place.page)}
        </Button>
      )}
    </Notice>
  );
}

/** What holds for the whole document, after the notices about one table that are its children. */
export function DocumentNotices(props: { open: OpenDocument; children?: ComponentChildren }) {
  const { listing } = useStore(props.open);
  const { trouble } = useStore(preferences);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="notices" aria-label={t("notices_label")} tabIndex={0}>
      {props.children}
      {listing?.warnings.map((warning) => (
        <WarningNotice key={warning.text} open={props.open} warning={warning} />
      ))}
      {trouble && (
        <Notice tone="warning" text={t("storage_unreadable", trouble)}>
          <Button onClick={() => chrome.runtime.openOptionsPage()}>{t("options_open")}</Button>
        </Notice>
      )}
    </section>
  );
}
