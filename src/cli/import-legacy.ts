import { Problem } from '../core/problem.ts';
import { PASSWORD_COST } from '../server/accounts/passwords.ts';
import { type Imported, importLegacy } from '../server/host/legacy.ts';
import { type DataFlags, locateData, withDatabase } from './data-location.ts';
import { print, say } from './terminal.ts';

const KINDS = { user: { en: 'user', zh: '用户' }, save: { en: 'save', zh: '存档' } };

function tally(report: readonly Imported[], kind: Imported['kind']): string {
  const outcomes = report.filter((entry) => entry.kind === kind).map(({ outcome }) => outcome);
  const [added, present] = ['added', 'present'].map((wanted) => outcomes.filter((one) => one === wanted).length);
  const skipped = outcomes.length - added - present;
  return say({
    en: `${kind === 'user' ? 'Users' : 'Saves'}: ${added} added, ${present} already here, ${skipped} skipped.`,
    zh: `${KINDS[kind].zh}：新增 ${added} 个，已存在 ${present} 个，跳过 ${skipped} 个。`,
  });
}

export async function importFolder(folder: string, flags: DataFlags): Promise<void> {
  const report = await withDatabase(
    locateData(flags),
    (database) => importLegacy({ database, passwordCost: PASSWORD_COST, now: Date.now }, folder),
    { create: true },
  );
  for (const { kind, name, outcome } of report) {
    if (!(outcome instanceof Problem)) continue;
    const { en, zh } = outcome.text;
    print(say({ en: `Skipped the ${KINDS[kind].en} "${name}": ${en}`, zh: `跳过${KINDS[kind].zh}“${name}”：${zh}` }));
  }
  print(tally(report, 'user'));
  print(tally(report, 'save'));
}
