type Area = "localStorage" | "sessionStorage";

const PREFIX = "twokeys.v1.";

/** A browser may block storage or run out of it. What it will not keep lasts until the page is closed. */
function shelf(area: Area) {
  const unsaved = new Map<string, unknown>();
  return {
    read(key: string): unknown {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return JSON.parse(window[area].getItem(PREFIX + key) ?? "null");
      } catch {
        return null;
      }
    },
    /** Null removes the key. */
    write(key: string, value: unknown): void {
      try {
        if (value === null) window[area].removeItem(PREFIX + key);
        else window[area].setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
    /** False once something could not be saved. */
    works: () => unsaved.size === 0,
  };
}

export const browserStorage = shelf("localStorage");
export const tabStorage = shelf("sessionStorage");
