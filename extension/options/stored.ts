import { useEffect, useState } from "preact/hooks";
import { inPrivateWindow, type StoredValue } from "../storage/stored-value.ts";
import { t } from "../ui/i18n.ts";
import { announce, explain, report } from "../ui/status.tsx";

/** A stored value as it is now, whichever window changed it last, or why it cannot be read. */
export function useStored<Value>(stored: StoredValue<Value>): { value?: Value; trouble?: string } {
  const [held, setHeld] = useState({});
  useEffect(() => {
    const load = () =>
      stored.load().then(
        (value) => setHeld({ value }),
        (error) => setHeld({ trouble: explain(error) }),
      );
    void load();
    chrome.storage.local.onChanged.addListener(load);
    return () => chrome.storage.local.onChanged.removeListener(load);
  }, [stored]);
  return held;
}

/** Makes a change to what is stored, and announces the outcome that it names, or its failure. */
export async function store(change: () => Promise<string>): Promise<void> {
  if (inPrivateWindow) return announce(t("options_private"), "error");
  announce(t("options_saving"), "busy");
  try {
    announce(await change(), "done");
  } catch (error) {
    report(error);
  }
}
