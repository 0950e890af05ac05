import { Component, type JSX } from 'preact';

interface TileProps {
  readonly tile: number;
  readonly cell: number;
  readonly columns: number;
  readonly face?: string;
  readonly part?: 'marked' | 'settled';
  readonly isNumbered: boolean;
}

/** A move changes a few tiles of what may be four hundred, and only those are drawn again. */
export class Tile extends Component<TileProps> {
  override shouldComponentUpdate(next: TileProps): boolean {
    return (Object.keys(next) as (keyof TileProps)[]).some((name) => next[name] !== this.props[name]);
  }

  override render({ tile, cell, columns, face, part, isNumbered }: TileProps): JSX.Element {
    const style = {
      '--x': cell % columns,
      '--y': Math.floor(cell / columns),
      '--home-x': (tile - 1) % columns,
      '--home-y': Math.floor((tile - 1) / columns),
      '--face': face,
    };
    return (
      <div class="s-tile" data-tile={tile} data-role={part} style={style}>
        {isNumbered && <span>{tile}</span>}
      </div>
    );
  }
}
