import { useLayoutEffect, useState } from "preact/hooks";

/** State that lives outside the components, so that work can start before the first render. */
export class Store<State> {
  readonly #listeners = new Set<() => void>();

  constructor(public state: State) {}

  set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

export function useStore<State>(store: Store<State>): State {
  const [, show] = useState(store.state);
  useLayoutEffect(() => {
    show(store.state);
    return store.subscribe(() => show(store.state));
  }, [store]);
  return store.state;
}
