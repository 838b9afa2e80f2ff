import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { isPortal } from './scripts/portals.ts';
import { earlyPaint } from './scripts/vite/early-paint.ts';
import { gameIcons } from './scripts/vite/game-icons.ts';
import { linkPreview } from './scripts/vite/link-preview.ts';
import { offline } from './scripts/vite/offline.ts';
import { pokiPill } from './scripts/vite/poki-pill.ts';
import { portalNames } from './scripts/vite/portal-names.ts';
import { tables } from './scripts/vite/tables.ts';

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const phaserAliases = {
  phaser: pathOf('scripts/vite/phaser-entry.js'),
  // Phaser's package does not export its sources.
  'phaser-source': pathOf('node_modules/phaser/src'),
};
const phaserFlags = { global: 'globalThis', 'typeof WEBGL_DEBUG': 'false', 'typeof FEATURE_SOUND': 'false' };

// A chunk is usually named after its folder, which would put a borrowed name in a portal's zip.
const portalFileNames = { chunkFileNames: 'assets/[hash].js', assetFileNames: 'assets/[hash][extname]' };

// V8 then compiles a chunk on another thread as it arrives, and not function by function in the middle of a frame.
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

// Vite's own list starts at Firefox 114, which lacks `toSorted` and its kin.
const BROWSERS = ['chrome111', 'edge111', 'firefox115', 'safari16.4', 'ios16.4'];

// These replace no module and keep no state, so they share their modules and the code that V8 has compiled.
const ENGINE_TESTS = 'tests/{rules,machines,match,bots,physics,quests,server}/**/*.test.ts';

const SLOW_TESTS = 'tests/**/*.slow.test.ts';

/** Vitest starts the largest file first, but these small ones take minutes, and would end the run on one core. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number =>
      Number(/(layout|first-dungeon|strength)\.slow/.test(moduleId));
    return (await super.sort(files)).toSorted((left, right) => isLong(right) - isLong(left));
  }
}

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  plugins: [
    gameIcons(),
    earlyPaint(),
    tables(),
    mode === 'poki' && pokiPill(),
    isPortal(mode) ? portalNames() : !isSsrBuild && [offline(), linkPreview()],
  ],
  define: isSsrBuild || mode === 'test' ? {} : phaserFlags,
  resolve: { alias: phaserAliases },
  optimizeDeps: { include: ['phaser'], rolldownOptions: { transform: { define: phaserFlags } } },
  worker: { format: 'es' as const },
  ssr: { noExternal: isSsrBuild ? (true as const) : [] },
  build: isSsrBuild
    ? {
        outDir: 'dist-cli',
        copyPublicDir: false,
        rolldownOptions: { input: { main: 'src/cli/main.ts', worker: 'src/server/worker.ts' } },
      }
    : {
        target: BROWSERS,
        chunkSizeWarningLimit: 1800,
        assetsInlineLimit: 0,
        copyPublicDir: !isPortal(mode),
        rolldownOptions: { output: { postBanner: COMPILE_HINT, ...(isPortal(mode) && portalFileNames) } },
      },
  test: {
    // Timed gestures run on a frozen clock, so no test needs a core left idle; the spare worker fills the browser's waits.
    maxWorkers: Math.min(4, availableParallelism() + 1),
    sequence: { sequencer: LongestFirst },
    setupFiles: ['tests/support/load-texts.ts'],
    projects: [
      {
        extends: true as const,
        test: {
          name: 'engine',
          include: [ENGINE_TESTS],
          exclude: [SLOW_TESTS],
          isolate: false,
          restoreMocks: true,
          testTimeout: 120_000,
        },
      },
      {
        extends: true as const,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', ENGINE_TESTS, SLOW_TESTS],
          testTimeout: 120_000,
        },
      },
      {
        extends: true as const,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          exclude: [SLOW_TESTS],
          testTimeout: 180_000,
          hookTimeout: 60_000,
        },
      },
      {
        extends: true as const,
        test: {
          name: 'slow',
          include: [SLOW_TESTS],
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
}));
