import type { ComponentChildren } from "preact";
import type { Shelf } from "../storage/shelf.ts";
import { Button } from "../ui/controls.tsx";
import { t } from "../ui/i18n.ts";
import { store, useShelf } from "./shelves.ts";

interface CardProps {
  title: string;
  text: string;
  children: ComponentChildren;
}

export function Card({ title, text, children }: CardProps) {
  return (
    <section class="card">
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </section>
  );
}

interface StoredProps<Value> {
  shelf: Shelf<Value>;
  show: (value: Value) => ComponentChildren;
}

/** Shows what a shelf holds. What cannot be read is erased only at the user's word. */
export function Stored<Value>({ shelf, show }: StoredProps<Value>) {
  const { value, trouble } = useShelf(shelf);
  if (!trouble) return value === undefined ? null : show(value);
  return (
    <div class="trouble">
      <p>{t("storage_unreadable", trouble)}</p>
      <Button onClick={() => store(() => shelf.clear().then(() => t("options_saved")))}>
        {t("options_erase")}
      </Button>
    </div>
  );
}
