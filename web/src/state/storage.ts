// Storage may be forbidden, full or hold anything, and the page must work all the same.
type Area = 'localStorage' | 'sessionStorage';

export function readStored(area: Area, key: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(window[area].getItem(key) ?? '{}') };
  } catch {
    return {};
  }
}

export function writeStored(area: Area, key: string, value: object): void {
  try {
    window[area].setItem(key, JSON.stringify({ version: 1, ...value }));
  } catch {
    // The value then lasts until the page is closed.
  }
}
