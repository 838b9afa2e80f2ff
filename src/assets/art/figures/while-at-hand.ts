const REMEMBERED = 32;

/**
 * Outlines are slow to trace but weigh far more than the sprites made from them. So each is shared by name only until
 * the collector takes it, and is then built again.
 */
export function whileAtHand<Made extends object>(): (name: string, build: () => Made) => Made {
  const kept = new Map<string, WeakRef<Made>>();
  return (name, build) => {
    const known = kept.get(name)?.deref();
    if (known) return known;
    const made = build();
    if (kept.size >= REMEMBERED) kept.clear();
    kept.set(name, new WeakRef(made));
    return made;
  };
}
