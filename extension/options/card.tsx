import type { ComponentChildren } from "preact";
import type { StoredValue } from "../storage/stored-value.ts";
import { Button } from "../ui/controls.tsx";
import { t } from "../ui/i18n.ts";
import { store, useStored } from "./stored.ts";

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
  from: StoredValue<Value>;
  show: (value: Value) => ComponentChildren;
}

/** Shows a stored value. What cannot be read is erased only at the user's word. */
export function Stored<Value>({ from, show }: StoredProps<Value>) {
  const { value, trouble } = useStored(from);
  if (!trouble) return value === undefined ? null : show(value);
  return (
    <div class="trouble">
      <p>{t("storage_unreadable", trouble)}</p>
      <Button onClick={() => store(() => from.clear().then(() => t("options_saved")))}>
        {t("options_erase")}
      </Button>
    </div>
  );
}
