import type { Account } from '../../protocol/accounts.ts';
import { solveCaptcha } from '../../protocol/captcha.ts';
import { type Client, createClient } from '../../protocol/client.ts';
import type { Item, Write } from '../../protocol/sync.ts';

export const PASSWORD = 'plum lantern ferry';

/** One device: the API's client, with a cookie jar and the steps that most tests take. */
export class Browser {
  readonly call: Client;
  home: string;
  cookie = '';
  headers: Record<string, string> = {};
  /** Of the last answer. */
  received = new Headers();
  account: Account = { id: '', name: '', createdAt: 0 };
  recoveryCode = '';
  epoch = '';

  constructor(home: string) {
    this.home = home;
    this.call = createClient('', (path, init) => this.fetch(path, init));
  }

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = { Cookie: this.cookie, ...this.headers, ...init.headers };
    const response = await fetch(this.home + path, { ...init, headers });
    this.received = response.headers;
    this.cookie = response.headers.get('Set-Cookie')?.split(';')[0] ?? this.cookie;
    return response;
  }

  async captcha() {
    return solveCaptcha(await this.call('captcha', {}));
  }

  async register(name: string, password = PASSWORD): Promise<this> {
    const form = { name, password, confirmation: password, captcha: await this.captcha() };
    return Object.assign(this, await this.call('register', form));
  }

  async signIn(name: string, password = PASSWORD): Promise<this> {
    return Object.assign(this, await this.call('signIn', { name, password, captcha: await this.captcha() }));
  }

  /** The name that the server knows this browser by, or null. */
  async whoAmI(): Promise<string | null> {
    return (await this.call('session', {})).account?.name ?? null;
  }

  async pull(cursor = 0) {
    const pulled = await this.call('pull', { account: this.account.id, epoch: this.epoch, cursor });
    this.epoch = pulled.epoch;
    return pulled;
  }

  async pullAll(): Promise<Item[]> {
    const items: Item[] = [];
    for (let page = await this.pull(); ; page = await this.pull(page.cursor)) {
      items.push(...page.items);
      if (!page.more) return items;
    }
  }

  async push(...writes: Write[]) {
    if (!this.epoch) await this.pull();
    return (await this.call('push', { account: this.account.id, epoch: this.epoch, writes })).results;
  }
}
