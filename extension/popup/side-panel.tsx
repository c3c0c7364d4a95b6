import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../ui/controls.tsx";
import { t } from "../ui/i18n.ts";

interface Props {
  title: string;
  /** The id of the button that opens it, which gets the focus back. */
  opener: string;
  /** Nothing while there is nothing to reset. */
  onReset: (() => void) | undefined;
  onClose: () => void;
  children: ComponentChildren;
}

/** Groups of controls beside the preview. */
export function SidePanel({ title, opener, onReset, onClose, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  function close() {
    onClose();
    document.getElementById(opener)?.focus();
  }

  return (
    <aside
      ref={panel}
      class={`side ${opener}`}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        event.preventDefault(); // or the browser closes the whole popup
        close();
      }}
    >
      <div class="top">
        <h2>{title}</h2>
        <Button look="quiet" idle={!onReset} onClick={onReset}>
          {t("adjust_reset")}
        </Button>
        <Button look="quiet" icon="close" label={t("action_close")} onClick={close} />
      </div>
      <div class="groups">{children}</div>
    </aside>
  );
}
