import { useLayoutEffect, useState } from "preact/hooks";
import type { Store } from "./store.js";

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(0);
  useLayoutEffect(() => store.watch(() => setSeen((seen) => seen + 1)), [store]);
  return store.value;
}
