import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

export type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  look?: "plain" | "primary" | "quiet" | "doubt";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Disabled, but still focusable: a button that disables itself must not drop the focus. */
  idle?: boolean;
};

export function Button({ look = "plain", icon, label, idle, children, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look}${label ? " square" : ""}`}
      aria-label={label}
      aria-disabled={idle}
      title={label}
      {...rest}
      onClick={idle ? undefined : rest.onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export type OnFiles = (file: File, ...more: File[]) => void;

export function FileButton({
  accept,
  multiple,
  onFile,
  ...rest
}: ButtonProps & { accept: string; multiple?: boolean; onFile: OnFiles }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...rest} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => {
          const [file, ...more] = currentTarget.files ?? [];
          if (file) onFile(file, ...more);
          currentTarget.value = ""; // or choosing the same file again would do nothing
        }}
      />
    </>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps) {
  return (
    <label class="setting">
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Select<const Value>({ label, value, choices, onChange }: SelectProps<Value>) {
  const chosen = choices.findIndex(([choice]) => choice === value);
  return (
    <label class="setting">
      <span>{label}</span>
      <select
        value={Math.max(chosen, 0)}
        onChange={({ currentTarget }) => {
          const choice = choices[currentTarget.selectedIndex];
          if (choice) onChange(choice[0]);
        }}
      >
        {choices.map(([, name], at) => (
          <option key={name} value={at}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}
