import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./controls.tsx";
import { Icon } from "./icon.tsx";

const GAP = 6; // pixels between a popover and its anchor, or the window's edge

interface PopoverProps {
  anchor: HTMLElement;
  label: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A small dialog beside a control. Escape or a click outside closes it and returns the focus. */
export function Popover({ anchor, label, onClose, children }: PopoverProps) {
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    dialog.querySelector<HTMLElement>("[aria-current=true]")?.focus();
    const around = anchor.getBoundingClientRect();
    const resizes = new ResizeObserver(() => place(dialog, around));
    resizes.observe(dialog);
    return () => {
      resizes.disconnect();
      dialog.close();
      anchor.focus({ preventScroll: true });
    };
  }, [anchor]);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLDialogElement>) {
    if (event.key === "Escape") {
      event.preventDefault(); // or the browser closes the whole popup
      event.stopPropagation();
      onClose();
    } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const items = [...event.currentTarget.querySelectorAll<HTMLElement>(".item")];
      const at = items.indexOf(event.target as HTMLElement);
      if (at < 0) return;
      event.preventDefault();
      items.at((at + (event.key === "ArrowDown" ? 1 : -1)) % items.length)?.focus();
    }
  }

  return (
    <dialog
      ref={ref}
      class="popover"
      aria-label={label}
      onKeyDown={onKeyDown}
      onClose={onClose}
      onPointerDown={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault(); // keeps the focus on the anchor
        onClose();
      }}
    >
      <div>{children}</div>
    </dialog>
  );
}

/** Below the anchor if it fits, else above, and always inside the window. */
function place(dialog: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const fitsBelow = anchor.bottom + height + 2 * GAP <= innerHeight;
  const top = fitsBelow ? anchor.bottom + GAP : anchor.top - height - GAP;
  const left = anchor.left + width + GAP <= innerWidth ? anchor.left : anchor.right - width;
  dialog.style.top = `${Math.max(GAP, top)}px`;
  dialog.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
}

type MenuButtonProps = ButtonProps & {
  heading: string;
  menu: (close: () => void) => ComponentChildren;
};

export function MenuButton({ heading, menu, ...button }: MenuButtonProps) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const close = () => setAnchor(null);
  return (
    <>
      <Button
        {...button}
        aria-haspopup="dialog"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      {anchor && (
        <Popover anchor={anchor} label={heading} onClose={close}>
          {menu(close)}
        </Popover>
      )}
    </>
  );
}

interface ItemProps {
  hint?: string;
  current?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Item({ hint, current, onClick, children }: ItemProps) {
  return (
    <button type="button" class="item" aria-current={current} onClick={onClick}>
      <span>{children}</span>
      {hint && <small>{hint}</small>}
      {current && <Icon name="check" />}
    </button>
  );
}
