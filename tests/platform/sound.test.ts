import { afterEach, describe, expect, it, vi } from 'vitest';
import { BRAWL_TUNE, TIPTOE_TUNE, voiceOf } from '../../src/assets/sound/naheulbeuk';
import { notesOf, type Score, secondsAt } from '../../src/assets/sound/score';
import { BRAWL_SCORE, TIPTOE_SCORE } from '../../src/assets/sound/scores/naheulbeuk';
import { pitch } from '../../src/assets/sound/tone';
import { TITLE_TUNE, type Tune, withDanger } from '../../src/assets/sound/tune';
import { range, unique } from '../../src/lib/lists';
import { type FakeNode, fakeAudio } from '../support/fake-audio';

const PLAYER = '../../src/platform/sound/sound-player';
const chosen = vi.hoisted(() => ({}));
vi.mock('../../src/platform/settings', () => ({ settings: () => chosen }));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.doUnmock(PLAYER);
});

async function awake() {
  Object.assign(chosen, { music: true, musicVolume: 50, effects: true, effectsVolume: 50 });
  const audio = fakeAudio();
  vi.resetModules();
  const sound = await import('../../src/platform/sound');
  sound.wakeSound();
  await sound.startSound();
  /** The sources that an action starts. */
  const heard = (act: () => void): FakeNode[] => {
    act();
    return audio.sources.splice(0);
  };
  const play = (tune: Tune, seconds: number, rate = 10): FakeNode[] =>
    range(seconds * rate).flatMap(() => {
      const sources = heard(() => sound.keepPlaying(tune));
      audio.currentTime += 1 / rate;
      return sources;
    });
  return { ...sound, audio, heard, play };
}

const startsOf = (sources: FakeNode[]): string[] => unique(sources.map(({ startsAt }) => startsAt.toFixed(3)));
const pitchesOf = (sources: FakeNode[]): number[] => sources.map(({ frequency }) => frequency.value);
const levelOf = ({ path }: FakeNode): number => Math.max(...path.map(({ gain }) => gain.peak));
const targetsOf = ({ path }: FakeNode) => path.flatMap(({ gain }) => gain.targets);

describe('music', () => {
  it.each([10, 3])('plays every note on time when called %i times a second', async (rate) => {
    const { play } = await awake();
    const due = range(2).flatMap((bar) =>
      notesOf(BRAWL_SCORE, bar).map(({ step }) => (0.05 + secondsAt(BRAWL_SCORE, bar * 12 + step)).toFixed(3)),
    );
    expect(startsOf(play(withDanger(BRAWL_TUNE, 1), 5, rate)).slice(0, unique(due).length)).toEqual(unique(due));
  });

  it('drops the notes that a stall has overtaken', async () => {
    const { audio, play } = await awake();
    play(BRAWL_TUNE, 0.1);
    audio.currentTime = 5;
    const starts = startsOf(play(BRAWL_TUNE, 0.1)).map(Number);
    expect(Math.min(...starts)).toBeGreaterThanOrEqual(5);
    expect(starts).not.toEqual([]);
  });

  it('takes up a tune again at its next phrase', async () => {
    const { play } = await awake();
    play(TIPTOE_TUNE, 13);
    play(BRAWL_TUNE, 2);
    const melody = notesOf(TIPTOE_SCORE, 8).find(({ part }) => part[0] === 'clarinet');
    expect(pitchesOf(play(TIPTOE_TUNE, 0.1))[0]).toBeCloseTo(pitch(melody.pitches[0]));
  });

  it('fades a layer in with danger, and keeps its place', async () => {
    const score: Score = {
      ...TIPTOE_SCORE,
      stepSeconds: 0.1,
      sections: [{ chords: 'C C', parts: [['flute', 'C8|E8', 1]] }],
      layers: [[0.5, ['flute', 'gggggggg', 1]]],
    };
    const { play } = await awake();
    const calm = play({ score }, 2);
    const tense = play({ score, danger: 1 }, 4);
    const isLayer = ({ frequency }: FakeNode): boolean => frequency.value > pitch(6);
    const levels = tense.filter(isLayer).map(levelOf);
    expect(calm.filter(isLayer)).toEqual([]);
    expect(levels[0]).toBeLessThan(levels.at(-1) / 3);
    const melody = [...calm, ...tense].filter((source) => !isLayer(source));
    expect(startsOf(melody)).toEqual(range(melody.length).map((bar) => (0.05 + bar * 0.8).toFixed(3)));
  });

  it('ducks under a fanfare, and no lesser effect brings it back early', async () => {
    const { audio, play, playSound } = await awake();
    const [note] = play(TITLE_TUNE, 1);
    playSound('tap');
    expect(targetsOf(note)).toEqual([]);
    playSound('fanfare');
    const [down, up] = targetsOf(note);
    expect([down.value, up.value]).toEqual([0.1, 1]);
    audio.currentTime += 0.2;
    playSound('smash');
    expect(targetsOf(note).slice(1)).toEqual([{ value: down.value, at: audio.currentTime }, up]);
  });
});

describe('effects and voices', () => {
  it('vary in pitch, by less than a step of a chain', async () => {
    const { audio, heard, playSound } = await awake();
    const pitches = [0, 0, 1].map((semitones) => {
      audio.currentTime += 1;
      return Math.max(...pitchesOf(heard(() => playSound('blow', 1, semitones))));
    });
    expect(pitches[0]).not.toBe(pitches[1]);
    expect(pitches[2]).toBeGreaterThan(Math.max(pitches[0], pitches[1]));
  });

  it("include a game's own once it is loaded", async () => {
    const { heard, playSound } = await awake();
    expect(heard(() => playSound('special-elf'))).toEqual([]);
    const { specialSoundOf } = await import('../../src/assets/sound/naheulbeuk');
    expect(heard(() => playSound(specialSoundOf('ogre')))).not.toEqual([]);
  });

  it("cut off a speaker's last line, and nobody else's", async () => {
    const { heard, speak } = await awake();
    const lines = ['elf', 'ogre', 'elf'].map((hero) => heard(() => speak(voiceOf(hero), 'Hello'))[0]);
    expect(lines.map((line) => targetsOf(line).map(({ value }) => value))).toEqual([[0], [], []]);
  });
});

describe('silence', () => {
  it('follows the settings, the master volume and the hosts', async () => {
    const { heard, play, playSound, speak, setVolume, silence } = await awake();
    const line = () => heard(() => speak(voiceOf('elf'), 'Hello'));
    Object.assign(chosen, { effects: false });
    expect([...line(), ...heard(() => playSound('tap'))]).toEqual([]);
    expect(play(TITLE_TUNE, 1)).not.toEqual([]);
    Object.assign(chosen, { effects: true, musicVolume: 0 });
    expect(play(TITLE_TUNE, 3)).toEqual([]);
    silence('ad', true);
    expect(line()).toEqual([]);
    silence('ad', false);
    const [{ path }] = line();
    const gain = () => path.reduce((product, node) => product * (node.gain.value || 1), 1);
    const full = gain();
    setVolume(0.5);
    line();
    expect(gain()).toBeCloseTo(full / 2, 6);
  });

  it('is all that comes of a synthesiser that fails to load, until a gesture finds it', async () => {
    vi.doMock(PLAYER, () => Promise.reject(new Error('Offline')));
    const { heard, play, playSound, startSound, wakeSound } = await awake();
    expect([...heard(() => playSound('tap')), ...play(TITLE_TUNE, 1)]).toEqual([]);
    vi.doUnmock(PLAYER);
    wakeSound();
    await startSound();
    expect(play(TITLE_TUNE, 1)).not.toEqual([]);
  });
});
