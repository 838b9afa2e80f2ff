// All of sound that the first screen carries. The rest comes with the first gesture, before which nothing may play.
import type { EffectName } from '../../assets/sound/effects';
import type { Tune } from '../../assets/sound/tune';
import type { Voice } from '../../assets/sound/voice';
import { settings } from '../settings';
import { vibrateFor } from '../vibration';
import type { SoundPlayer } from './sound-player';

let audio: AudioContext | undefined;
let player: SoundPlayer | undefined;
/** A gesture has asked for the player, and its code has yet to be fetched. */
let isWanted = false;
let isLoading = false;
let isHushed = false;
let masterVolume = 1;
const silencers = new Set<string>();

/** Setting the player up takes several frames, so it waits until the stage has nothing more urgent to do. */
export async function startSound(): Promise<void> {
  const context = audio;
  if (!context || !isWanted || isLoading) return;
  isLoading = true;
  try {
    const { SoundPlayer } = await import('./sound-player');
    player = new SoundPlayer(context);
  } catch {
    // The game goes on in silence, and the next gesture tries again.
    isLoading = false;
    isWanted = false;
  }
}

/** Browsers allow sound only after a gesture. Without a sound device the game is simply silent. */
export function wakeSound(): void {
  try {
    audio ??= new AudioContext();
    void (silencers.size > 0 ? audio.suspend() : audio.resume()).catch(() => undefined);
    isWanted = true;
  } catch {
    audio = undefined;
  }
}

/** Overrides the player's settings for as long as any host asks. */
export function silence(asker: 'parent' | 'portal' | 'ad', isSilent: boolean): void {
  if (isSilent) silencers.add(asker);
  else silencers.delete(asker);
  if (audio) wakeSound();
}

/** From 0 to 1. */
export function setVolume(share: number): void {
  masterVolume = share;
}

/** The player, at the volumes of the moment, if this kind of sound can be heard. */
function playerOf(kind: 'music' | 'effects'): SoundPlayer | undefined {
  if (audio?.state !== 'running') return undefined;
  const { music, musicVolume, effects, effectsVolume } = settings();
  const volumes = {
    music: music ? (masterVolume * musicVolume) / 100 : 0,
    effects: effects ? (masterVolume * effectsVolume) / 100 : 0,
  };
  player?.setVolumes(volumes);
  return volumes[kind] > 0 ? player : undefined;
}

/** Runs work whose sounds would all come at once, such as a skipped animation, without them. */
export function hushed(work: () => void): void {
  const was = isHushed;
  isHushed = true;
  try {
    work();
  } finally {
    isHushed = was;
  }
}

export function playSound(name: EffectName, loudness = 1, semitones = 0): void {
  if (isHushed) return;
  vibrateFor(name);
  playerOf('effects')?.playEffect(name, loudness, semitones);
}

/** Says a line in gibberish, and cuts off that speaker's last. */
export function speak(voice: Voice, text: string, isShout = false): void {
  if (!isHushed) playerOf('effects')?.speak(voice, text, isShout);
}

/** Called several times a second with the tune that should be playing. */
export function keepPlaying(tune: Tune | null): void {
  const isHeard = playerOf('music') !== undefined;
  player?.keepPlaying(isHeard ? tune : null);
}
