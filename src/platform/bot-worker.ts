import { wrap } from 'comlink';
import type { Answer, Bots, Question } from '../machines/bot-protocol';
import type { GameTypes } from '../machines/game';

const PATIENCE_MS = 2500;

/** The same bots, thinking in a Worker. Where none can start, or one stops answering, they think on the main thread. */
export function inWorker<Types extends GameTypes>(bots: Bots<Types>, spawn: () => Worker): Bots<Types> {
  let remote: ((question: Question<Types>) => Promise<unknown>) | null = null;
  try {
    const worker = spawn();
    // Comlink hangs up on a Worker once its last proxy is collected, so this one is held while the Worker starts.
    const thinker = wrap<{ think(question: unknown): unknown; isReady: boolean }>(worker);
    // The first thoughts stay on the main thread, so that no bot waits for the download.
    void thinker.isReady.then(() => {
      remote = thinker.think;
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      remote = null;
    });
  } catch {
    remote = null;
  }

  async function askRemote(asked: Promise<unknown>, question: Question<Types>): Promise<Answer<Types>> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, PATIENCE_MS);
    });
    try {
      return (await Promise.race([asked, silence])) as Answer<Types>;
    } catch {
      remote = null;
      return bots.think(question);
    } finally {
      clearTimeout(timer);
    }
  }

  return { ...bots, think: (question) => (remote ? askRemote(remote(question), question) : bots.think(question)) };
}
