// Opens a page in a browser that already holds some stored work.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { LAPTOP, openPage } from "@bingo-kit/testing/browser";
import type { Page } from "playwright-core";

interface Database {
  version: number;
  /** Each store's values, by their keys. */
  stores: Record<string, Record<string, unknown>>;
}

interface BrowserStorage {
  localStorage: Record<string, string>;
  databases: Record<string, Database>;
}

export async function openWithStorage(path: string, storage: BrowserStorage): Promise<Page> {
  // An empty page at the same address fills the storage before the real one can touch it.
  const address = join(temporaryFolder({ "page.html": "" }), "page.html");
  const page = await openPage(address, { ...LAPTOP, isShared: true });
  await page.evaluate(fillStorage, storage);
  copyFileSync(path, address);
  await page.reload();
  return page;
}

/** Runs in the browser. */
async function fillStorage(storage: BrowserStorage): Promise<void> {
  Object.assign(localStorage, storage.localStorage);
  for (const [name, { version, stores }] of Object.entries(storage.databases)) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [storeName, values] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(storeName);
        for (const [key, value] of Object.entries(values)) store.put(value, key);
      }
    };
    await new Promise((resolve, reject) => {
      opening.onsuccess = resolve;
      opening.onerror = reject;
    });
    opening.result.close();
  }
}
