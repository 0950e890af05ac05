import type { ComponentChildren, JSX } from 'preact';
import './list-row.css';

interface ListRowProps {
  readonly picture?: ComponentChildren;
  readonly title: ComponentChildren;
  readonly note?: ComponentChildren;
  /** Its buttons. */
  readonly children?: ComponentChildren;
}

/** An item of a list of saved things: profiles, drafts, saves. */
export function ListRow({ picture, title, note, children }: ListRowProps): JSX.Element {
  return (
    <li class="list-row">
      {picture && <div class="list-row-picture">{picture}</div>}
      <div class="list-row-text">
        <b>{title}</b>
        {note && <small>{note}</small>}
      </div>
      <div class="list-row-actions">{children}</div>
    </li>
  );
}
