import { Upload } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import { excerpt } from '../../../../core/problem.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { errorText } from '../../../i18n/common.ts';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { FileButton } from '../../../ui/file-button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { keyName } from '../../../ui/key-names.ts';
import { toast } from '../../../ui/toast.ts';
import { BINDING_SETS, bindingsIn, codesOf } from '../input/bindings.ts';
import { actionName, setName } from '../wording.ts';
import { blocksSettings } from './settings.ts';
import { inUnit } from './time-units.ts';
import { type Imported, MAX_TTC_BYTES, readTtc, ttcProblems, withImportedKeys } from './ttc.ts';
import { settingsText } from './wording.ts';

const MOST_LISTED = 12;

const t = catalogue({
  open: { en: 'Import from TETR.IO (.ttc)', zh: '从 TETR.IO 导入（.ttc）' },
  title: { en: 'Settings from TETR.IO', zh: 'TETR.IO 的设置' },
  use: { en: 'Use these', zh: '使用这些设置' },
  used: { en: 'Your handling and keys are in.', zh: '手感和按键已导入。' },
  noKey: { en: 'No key left', zh: '没有按键了' },
  left: { en: 'Not taken over', zh: '没有导入的内容' },
  leftHandling: {
    en: (list: string) => `Handling that does not apply here: ${list}.`,
    zh: (list: string) => `这里用不上的手感：${list}。`,
  },
  leftKeys: {
    en: (list: string) => `Keys that cannot be bound, or past an action's third: ${list}.`,
    zh: (list: string) => `无法绑定或超过三个的按键：${list}。`,
  },
  rest: { en: 'Sound, graphics, game options and the keys of menus.', zh: '声音、画面、游戏选项和菜单按键。' },
});

const listed = (names: readonly string[]): string =>
  [...names.slice(0, MOST_LISTED).map((name) => excerpt(name)), ...(names.length > MOST_LISTED ? ['…'] : [])].join(
    ', ',
  );

/** The keys of the file, and then any other action that loses one to them. */
function keyRows(imported: Imported): [string, string][] {
  const before = blocksSettings.bindings.value;
  const after = withImportedKeys(before, imported);
  return bindingsIn(BINDING_SETS).flatMap((binding): [string, string][] => {
    const { set, action } = binding;
    const codes = codesOf(after, binding);
    const isInFile = imported.keys.some(([given]) => given.set === set && given.action === action);
    if (!isInFile && codes.length === codesOf(before, binding).length) return [];
    const name = set === 'first' || set === 'second' ? `${setName[set]}: ${actionName[action]}` : actionName[action];
    return [[name, codes.map(keyName).join(', ') || t.noKey]];
  });
}

function Preview({ imported, onClose }: { imported: Imported; onClose(): void }): JSX.Element {
  const { times, switches, leftHandling, leftKeys } = imported;
  const rows = [
    ...times.map(([name, time]) => [settingsText[name], `${inUnit(time, 'frames')} ${settingsText.frames}`]),
    ...switches.map(([name, isOn]) => [settingsText[name], isOn ? settingsText.on : settingsText.off]),
    ...keyRows(imported),
  ];
  function use(): void {
    for (const [name, time] of times) blocksSettings[name].set(time);
    for (const [name, isOn] of switches) blocksSettings[name].set(isOn);
    blocksSettings.bindings.set(withImportedKeys(blocksSettings.bindings.value, imported));
    blocksSettings.timeUnit.set('frames');
    toast(t.used);
  }
  return (
    <FormDialog title={t.title} action={t.use} onSubmit={use} onClose={onClose}>
      <dl class="b-imported">
        {rows.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      <div class="b-left-out">
        <h3>{t.left}</h3>
        {leftHandling.length > 0 && <p>{t.leftHandling(listed(leftHandling))}</p>}
        {leftKeys.length > 0 && <p>{t.leftKeys(listed(leftKeys))}</p>}
        <p>{t.rest}</p>
      </div>
    </FormDialog>
  );
}

async function readFile(file: File): Promise<Imported> {
  if (file.size > MAX_TTC_BYTES) throw ttcProblems.tooLarge();
  const { decodeBytes } = await import('../../../../input/decode.ts');
  return readTtc(await decodeBytes(new Uint8Array(await file.arrayBuffer())));
}

/** Shows what a file would change, and changes nothing until the player agrees. */
export function TtcImport(): JSX.Element {
  const [state, setState] = useState<{ readonly imported?: Imported; readonly error?: unknown }>({});
  const open = (file: File): Promise<void> =>
    readFile(file).then(
      (imported) => setState({ imported }),
      (error: unknown) => setState({ error }),
    );
  return (
    <>
      <FileButton icon={Upload} onFile={open}>
        {t.open}
      </FileButton>
      {'error' in state && <ErrorLine text={errorText(state.error)} />}
      {state.imported && <Preview imported={state.imported} onClose={() => setState({})} />}
    </>
  );
}
