import { bob } from '../../assets/art/paint/motion';
import { emote, isEmote, talkButton, wheel } from '../../assets/art/ui/talk';
import { clamp } from '../../lib/lists';
import { announce } from '../../platform/live-region';
import { t } from '../../platform/online-text';
import { playSound } from '../../platform/sound';
import { type Member, PHRASES, type Phrase } from '../../protocol/messages';
import { centred, centreOf, type Frame, type Node, type Point, type Rect, wholeOf } from '../stage/node';
import { scaled } from '../stage/poses';
import { button, speech, symbolButton } from '../widgets';
import { dimmer } from '../widgets/dialog';
import { shortName } from '../widgets/names';
import type { OnlineShell, Sheet } from './context';

const SHOWN_MS = 3500;
const EMOTE = 60;

interface Said {
  name: string;
  phrase: Phrase;
  until: number;
}

/** What each person has just said. Everybody reads it in their own language. */
export class Talk {
  private readonly said = new Map<number, Said>();

  hear(member: Member | undefined, phrase: Phrase): void {
    if (!member) return;
    this.said.set(member.id, { name: member.name, phrase, until: performance.now() + SHOWN_MS });
    announce(t('talk.said', { name: member.name, phrase: t(`phrases.${phrase}`) }));
    playSound('flip', 0.7, PHRASES.indexOf(phrase));
  }

  /** True if a bubble has had its time. */
  expire(): boolean {
    const over = [...this.said].filter(([, { until }]) => until <= performance.now());
    for (const [id] of over) this.said.delete(id);
    return over.length > 0;
  }

  /** A speaker who has no place on screen is named, along the foot of the frame. */
  nodes(frame: Frame, placeOf: (member: number) => Point | undefined): Node[] {
    return [...this.said].map(([id, { name, phrase }], index) => {
      const own = placeOf(id);
      const place = own ?? { x: frame.width / 2, y: frame.height - 4 - index * 46 };
      const look = { key: `said:${id}:${phrase}`, enter: { ...scaled(0.3), y: 20, ms: 220 }, exit: { alpha: 0 } };
      const text = t(`phrases.${phrase}`);
      if (!own) return { ...speech(t('talk.said', { name: shortName(name), phrase: text }), place, frame), ...look };
      if (!isEmote(phrase)) return { ...speech(text, place, frame), ...look };
      const x = clamp(place.x, EMOTE / 2, frame.width - EMOTE / 2);
      return { x, y: place.y - EMOTE / 2, picture: emote(phrase, EMOTE), motion: bob(4, 0.5), ...look };
    });
  }
}

/** The phrases in a ring, round the emotes. */
export const talkWheel =
  (shell: OnlineShell): Sheet =>
  (frame) => {
    const middle = centreOf(wholeOf(frame));
    const [reach, width] = frame.portrait ? [{ x: 148, y: 205 }, 148] : [{ x: 250, y: 180 }, 172];
    const say = (phrase: Phrase) => (): void => {
      shell.show();
      void shell.table.request({ type: 'say', phrase });
    };
    const from = ({ x, y }: Point): Node['enter'] => ({ x: middle.x - x, y: middle.y - y, ...scaled(0.2), ms: 180 });
    const ring = PHRASES.filter((phrase) => !isEmote(phrase)).map((phrase, index, all) => {
      const angle = (index / all.length) * 2 * Math.PI;
      const place = { x: middle.x + Math.sin(angle) * reach.x, y: middle.y - Math.cos(angle) * reach.y };
      const choice = { key: `say:${phrase}`, label: t(`phrases.${phrase}`), press: say(phrase) };
      return { ...button(choice, centred(place, width, 54)), enter: from(place) };
    });
    const emotes = PHRASES.filter(isEmote).map((phrase, index): Node => {
      const place = { x: middle.x + (index % 2 ? 36 : -36), y: middle.y + (index < 2 ? -36 : 36) };
      const control = { label: t(`phrases.${phrase}`), press: say(phrase) };
      return { key: `say:${phrase}`, ...place, picture: emote(phrase, 68), enter: from(place), control };
    });
    const close = { label: t('close'), press: () => shell.show(), rank: 60 };
    return [
      dimmer('talk', frame, 0.6),
      { key: 'wheel', ...middle, picture: wheel(reach.x * 2, reach.y * 2), enter: { ...scaled(0.2), ms: 180 } },
      ...ring,
      ...emotes,
      symbolButton('close', 'cross', { x: frame.width - 26, y: 25 }, close),
    ];
  };

export const talkNode = (shell: OnlineShell, rect: Rect): Node => ({
  key: 'talk',
  ...centreOf(rect),
  picture: talkButton(rect.width, rect.height),
  control: { label: t('talk.title'), press: () => shell.show(talkWheel(shell)), rank: 92 },
});
