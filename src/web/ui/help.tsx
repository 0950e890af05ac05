import type { ComponentChildren, JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import './help.css';

const t = catalogue({ keyboard: { en: 'Keyboard', zh: '键盘' } });

interface LessonProps {
  readonly title: string;
  /** Decoration: the text must stand without it. */
  readonly picture?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One point of a game's help. */
export function Lesson({ title, picture, children }: LessonProps): JSX.Element {
  return (
    <section class="lesson">
      {picture && (
        <div class="lesson-picture" aria-hidden="true" inert>
          {picture}
        </div>
      )}
      <div>
        <h2>{title}</h2>
        <p>{children}</p>
      </div>
    </section>
  );
}

export type KeyRow = readonly [keys: readonly string[], action: string];

export function KeyList({ rows, title = t.keyboard }: { rows: readonly KeyRow[]; title?: string }): JSX.Element {
  return (
    <section class="key-list">
      <h2>{title}</h2>
      <dl>
        {rows.map(([keys, action]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
