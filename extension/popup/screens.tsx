/** What is shown in place of a table: before, while and when reading fails. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { FailureKind, Fault } from "../protocol.ts";
import { Button } from "../ui/controls.tsx";
import { counted, said, t } from "../ui/i18n.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { useStore } from "../ui/store.ts";
import { AllowButton, CaptureButton, OpenFileButton, PickButton } from "./actions.tsx";
import { DocumentNotices } from "./notices.tsx";
import { PageChoice } from "./pdf/page-choice.tsx";
import { inPopup } from "./place.ts";
import type { OpenDocument } from "./state/document.ts";
import { offersFile, offersRetry } from "./state/faults.ts";

// More pages take longer than anyone keeps a popup open, and closing it ends the job.
const SHORT_PDF_PAGES = 30;

const FAULT_ICONS: Partial<Record<FailureKind, IconName>> = {
  protected: "lock",
  password: "lock",
  permission: "lock",
  cancelled: "info",
};

interface ScreenProps {
  icon: IconName | "spinner";
  title: string;
  text?: string;
  children?: ComponentChildren;
}

export function Screen({ icon, title, text, children }: ScreenProps) {
  return (
    <div class="screen">
      <span class="emblem">
        {icon === "spinner" ? <span class="spinner" /> : <Icon name={icon} />}
      </span>
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      <div class="actions">{children}</div>
    </div>
  );
}

export function Welcome({ onFile }: { onFile: (file: File) => void }) {
  return (
    <Screen icon="file" title={t("welcome_title")} text={t("welcome_text")}>
      <OpenFileButton look="primary" onFile={onFile} />
    </Screen>
  );
}

export function Reading({ open }: { open: OpenDocument }) {
  const { progress } = useStore(open);
  if (!progress) {
    return <Screen icon="spinner" title={t("reading_title")} text={t("reading_text")} />;
  }
  const { stage, done, total } = progress;
  const isRecognising = stage === "recognising";
  const moveOut = inPopup && (isRecognising || (stage === "reading" && total > SHORT_PDF_PAGES));
  const isKnown = total > 0 && !(isRecognising && done === 0);
  return (
    <Screen
      icon="file"
      title={t(isRecognising ? "reading_recognising" : "reading_title")}
      text={t(moveOut ? "reading_long" : "reading_text")}
    >
      <progress aria-label={t("reading_title")} {...(isKnown && { value: done, max: total })} />
      {moveOut && (
        <Button look="primary" icon="expand" onClick={() => open.continueInFullTab()}>
          {t("reading_continue")}
        </Button>
      )}
      <Button onClick={() => open.cancel()}>{t("action_cancel")}</Button>
    </Screen>
  );
}

export function NoTables({ open }: { open: OpenDocument }) {
  const { listing } = useStore(open);
  const layout = listing?.tables.length ?? 0;
  const source = listing?.pdf ? "pdf" : open.tabId === undefined ? "file" : "page";
  return (
    <>
      <DocumentNotices open={open} />
      <Screen icon="table" title={t("none_title")} text={t(`none_${source}`)}>
        {source === "pdf" && inPopup && (
          <Button look="primary" icon="draw" onClick={() => open.continueInFullTab()}>
            {t("pdf_draw")}
          </Button>
        )}
        {source === "page" && <PickButton look="primary" open={open} />}
        {source === "page" && inPopup && <CaptureButton look="plain" />}
        {listing?.pdf?.hasText && !open.state.pdf.ocr && (
          <Button onClick={() => open.read({ ocr: true, regions: [] })}>{t("pdf_ocr")}</Button>
        )}
        {layout > 0 && (
          <Button onClick={() => open.showLayout(true)}>{counted("none_layout", layout)}</Button>
        )}
        {source === "page" && <Button onClick={() => open.read()}>{t("none_again")}</Button>}
      </Screen>
    </>
  );
}

interface FaultProps {
  open: OpenDocument;
  fault: Fault;
  onFile: (file: File) => void;
}

export function FaultScreen({ open, fault, onFile }: FaultProps) {
  const { kind, origin } = fault;
  const pageCount = kind === "cancelled" || open.state.pdf.pages ? open.pageCount : 0;
  return (
    <Screen
      icon={FAULT_ICONS[kind] ?? "alert"}
      title={t(`fault_${kind}`)}
      text={kind === "cancelled" ? t("fault_cancelled_text") : said(fault.message)}
    >
      {kind === "password" && <PasswordForm open={open} />}
      {pageCount > 0 && <PageChoice open={open} pageCount={pageCount} />}
      {origin && <AllowButton look="primary" open={open} origin={origin} />}
      {offersRetry(fault) && (
        <Button look="primary" onClick={() => open.read()}>
          {t("action_retry")}
        </Button>
      )}
      {offersFile(fault) && <OpenFileButton look="plain" onFile={onFile} />}
    </Screen>
  );
}

function PasswordForm({ open }: { open: OpenDocument }) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  return (
    <form
      class="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        void open.read({ password: input.current?.value });
      }}
    >
      <label>
        {t("pdf_password")}
        <input ref={input} type="password" autocomplete="off" required />
      </label>
      <Button type="submit" look="primary">
        {t("pdf_unlock")}
      </Button>
    </form>
  );
}
