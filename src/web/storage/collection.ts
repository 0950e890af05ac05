import * as v from 'valibot';
import { announceChange } from './changes.ts';
import type { StoredDocument } from './database.ts';
import { setAside } from './set-aside.ts';
import { committed, read, write } from './writes.ts';

/** Documents that the device refused to store. They are still read back, and still go into a backup. */
export const unsavedDocuments = new Map<string, StoredDocument>();

export interface Keyed<Value> {
  readonly key: string;
  readonly value: Value;
}

/** The stored documents of one kind. Values are JSON, and are checked as they are read. */
export class Collection<Value> {
  readonly kind: string;
  readonly #schema: v.GenericSchema<unknown, Value>;

  constructor(kind: string, schema: v.GenericSchema<unknown, Value>) {
    this.kind = kind;
    this.#schema = schema;
  }

  async get(key: string): Promise<Value | undefined> {
    const stored = await read((connection) => connection.get('documents', [this.kind, key]), undefined);
    const document = unsavedDocuments.get(this.#path(key)) ?? stored;
    return document && this.#checked(document);
  }

  async list(): Promise<Keyed<Value>[]> {
    const stored = await read((connection) => connection.getAllFromIndex('documents', 'kind', this.kind), []);
    const unsaved = [...unsavedDocuments.values()].filter(({ kind }) => kind === this.kind);
    const found: Keyed<Value>[] = [];
    for (const [key, document] of new Map([...stored, ...unsaved].map((document) => [document.key, document]))) {
      const value = await this.#checked(document);
      if (value !== undefined) found.push({ key, value });
    }
    return found;
  }

  /** Resolves to whether it was stored. A failure is shown to the player by the shell. */
  put(key: string, value: Value): Promise<boolean> {
    return this.update(key, () => value);
  }

  remove(key: string): Promise<boolean> {
    return this.update(key, () => null);
  }

  /** Reads and writes in one transaction, so that another tab's change is built on and not overwritten. */
  async update(key: string, change: (stored: Value | undefined) => Value | null): Promise<boolean> {
    const { kind } = this;
    const path = this.#path(key);
    const changed = (document: StoredDocument | undefined): StoredDocument => {
      const parsed = v.safeParse(this.#schema, document?.value);
      return { kind, key, value: change(parsed.success ? parsed.output : undefined) };
    };
    const earlierUnsaved = unsavedDocuments.get(path);
    let wanted: StoredDocument | undefined;
    const saved = await write(path, async (connection) => {
      const transaction = connection.transaction(['documents', 'outbox'], 'readwrite');
      const documents = transaction.objectStore('documents');
      const differs = await committed(transaction, async () => {
        const stored = await documents.get([kind, key]);
        wanted = changed(earlierUnsaved ?? stored);
        if (JSON.stringify(wanted.value) === JSON.stringify(stored?.value ?? null)) return false;
        await documents.put(wanted);
        await transaction.objectStore('outbox').put(true, [kind, key]);
        return true;
      });
      unsavedDocuments.delete(path);
      if (differs) announceChange({ topic: kind, key });
    });
    if (!saved) {
      unsavedDocuments.set(path, wanted ?? changed(earlierUnsaved));
      announceChange({ topic: kind, key });
    }
    return saved;
  }

  #path(key: string): string {
    return `documents/${this.kind}/${key}`;
  }

  async #checked(document: StoredDocument): Promise<Value | undefined> {
    if (document.value === null) return undefined;
    const parsed = v.safeParse(this.#schema, document.value);
    if (parsed.success) return parsed.output;
    await setAside(
      { from: this.#path(document.key), reason: parsed.issues[0].message, value: document },
      (connection) => connection.delete('documents', [this.kind, document.key]),
    );
    return undefined;
  }
}
