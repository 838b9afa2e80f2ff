import { Server } from 'node:http';
import type { Plugin } from 'vite';
import { SERVER_META } from '../../src/protocol/address.ts';

const metaFor = (content: string) => [
  { tag: 'meta', attrs: { name: SERVER_META, content }, injectTo: 'head' as const },
];

/** Tells a build where its tables are, if `TABLES_URL` says. Otherwise `npm run dev` hosts them itself. */
export function tables(serverUrl = process.env.TABLES_URL): Plugin {
  const url = serverUrl && new URL(serverUrl.replace(/\/?$/, '/'));
  if (url && !/^https?:$/.test(url.protocol)) throw new Error('TABLES_URL must begin with https:// or http://.');
  let content = url ? url.href : undefined;
  return {
    name: 'tables',
    transformIndexHtml: () => (content ? metaFor(content) : []),
    async configureServer({ httpServer, middlewares, config }) {
      if (url || config.mode === 'test' || !(httpServer instanceof Server)) return;
      const { tsImport } = await import('tsx/esm/api');
      const load = (path: string) => tsImport(`${config.root}/src/server/${path}`, import.meta.url);
      const { hostTables }: typeof import('../../src/server') = await load('index.ts');
      const { FileStore }: typeof import('../../src/server/file-store') = await load('file-store.ts');
      const { routes, close } = await hostTables(httpServer, {
        store: await FileStore.open(`${config.cacheDir}/tables`),
      });
      middlewares.use((request, response, next) =>
        /^\/(tables|network|health)$/.test(request.url ?? '') ? routes(request, response) : next(),
      );
      httpServer.on('close', close);
      content = './';
    },
  };
}
