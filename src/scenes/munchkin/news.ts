import { CAPTION } from '../../assets/art/munchkin/pieces/scoreboard';
import { wrapText } from '../../assets/art/ui/lettering';
import { cardLines } from '../../platform/munchkin/describe';
import { asKind } from '../../rules/munchkin/cards';
import type { Cue } from '../../rules/munchkin/cues';
import type { Frame } from '../kit/node';

/** These are plain to see elsewhere on the screen. */
const UNCAPTIONED: Cue['type'][] = [
  'said',
  'grudge.changed',
  'fight.began',
  'door.kept',
  'offer.made',
  'offer.countered',
];
const KEPT = 3;

/** The last few things that happened, for the caption under the room. */
export class News {
  private lines: string[] = [];
  private coming: string | undefined;

  /** Says what a prelude is showing, until the view catches up. */
  foretell(cue: Cue, line: string): void {
    // A die's caption would give its face away.
    if (cue.type === 'die.rolled' || cue.type === 'turn.began') return;
    const isCurse = 'card' in cue && asKind(cue.card, 'curse');
    this.coming = isCurse ? [line, ...cardLines(cue.card)].join(' ') : line;
  }

  add(cue: Cue, line: string): void {
    this.coming = undefined;
    if (!UNCAPTIONED.includes(cue.type)) this.lines = [...this.lines, line].slice(-KEPT);
  }

  latest(): string {
    return this.lines.at(-1) ?? '';
  }

  /** As many of the latest lines as the caption holds, and at least one. */
  fitting({ width, portrait }: Frame): string {
    const fits = (text: string): boolean => wrapText(text, CAPTION, width - 30).lines.length <= (portrait ? 2 : 1);
    return this.coming ?? this.lines.map((_, from) => this.lines.slice(from).join(' ')).find(fits) ?? this.latest();
  }
}
