import type { IncomingMessage, Server } from 'node:http';
import { Server as Colyseus, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { ENTRY_PATH, NETWORK_PATH } from '../protocol/address';
import { type Admission, LIMITS } from '../protocol/messages';
import { addressGroup } from './client-address';
import { type Patience, USUAL_PATIENCE } from './countdowns';
import { Reception } from './reception';
import type { Cluster } from './redis';
import { ROOM_NAME, tableRoomClass } from './room';
import { type Caps, type TableStore, USUAL_CAPS } from './store';
import { threadedThinkers } from './thinkers';

export interface TablesOptions extends Partial<Omit<Cluster, 'store'>> {
  store: TableStore;
  /** Where clients reach this very process. */
  publicAddress?: string;
  /** Stands in for that, for clients that another process sends here. */
  boundAddress?: string;
  /** How many proxies in front of this process add to `X-Forwarded-For`. */
  proxies?: number;
  /** Where other devices on this one's network reach the site just now. */
  networkUrl?(): string | undefined;
  caps?: Caps;
  patience?: Patience;
}

export interface Tables {
  /** Answers entries, `/network` and `/health`, and passes any other request on. */
  routes: Express;
  close(): Promise<void>;
}

/** Colyseus's address of a reserved connection, after whatever path a proxy has left on. */
const ROOM_URL = /^(\/[\w.~-]+)*\/[\w-]+\/[\w-]+\?sessionId=[\w-]+(&|$)/;
export const isForRoom = ({ url = '' }: IncomingMessage): boolean => ROOM_URL.test(url);

const LOOPBACK = /^(::1|(::ffff:)?127\..*)$/;

/** Any site may use the tables, as a static build must. Nothing here goes by cookies. */
const HEADERS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Content-Type',
  'Access-Control-Max-Age': '86400',
  'Cache-Control': 'no-store',
};

const refuseBody: ErrorRequestHandler = (_error, _request, response, _next) => {
  response.set(HEADERS).json({ refusal: 'malformed' } satisfies Admission);
};

function routesFor(reception: Reception, { store, proxies = 0, networkUrl }: TablesOptions): Express {
  const app = express().disable('x-powered-by').disable('etag').set('trust proxy', proxies);
  app.get('/health', async (_request, response) => {
    const status = await store.check().then(
      () => 200,
      () => 503,
    );
    response.set(HEADERS).sendStatus(status);
  });
  // With no CORS header, so that no other site learns the device's address.
  app.get(`/${NETWORK_PATH}`, ({ ip = '' }, response) => {
    response.set('Cache-Control', 'no-store').json({ url: LOOPBACK.test(ip) ? networkUrl?.() : undefined });
  });
  app.options(`/${ENTRY_PATH}`, (_request, response) => void response.set(HEADERS).sendStatus(204));
  app.post(
    `/${ENTRY_PATH}`,
    express.json({ limit: LIMITS.messageBytes, inflate: false, type: () => true }),
    async ({ body, ip = '' }, response) => {
      response.set(HEADERS).json(await reception.answer(body, addressGroup(ip)));
    },
  );
  return app.use(refuseBody);
}

/**
 * Hosts tables on an HTTP server's WebSockets. Colyseus's own HTTP routes are left out, since they have no limits, and
 * it keeps its rooms in module state, so a process calls this once.
 */
export async function hostTables(server: Server, options: TablesOptions): Promise<Tables> {
  const {
    store,
    presence,
    driver,
    publicAddress,
    boundAddress,
    caps = USUAL_CAPS,
    patience = USUAL_PATIENCE,
  } = options;
  const thinkers = threadedThinkers();
  const transport = new WebSocketTransport({ noServer: true, maxPayload: LIMITS.messageBytes, pingInterval: 5000 });
  const colyseus = new Colyseus({
    transport,
    presence,
    driver,
    publicAddress: publicAddress ?? boundAddress,
    gracefullyShutdown: false,
    // Its errors are about what clients have sent, and anybody could fill a log with them.
    logger: { ...console, debug: () => undefined, info: () => undefined, error: () => undefined },
  });
  colyseus.define(ROOM_NAME, tableRoomClass({ store, thinkers, patience }));
  await matchMaker.accept();
  transport.attachToServer(server, { filter: isForRoom });
  return {
    routes: routesFor(new Reception(store, { caps, alwaysRedirects: publicAddress !== undefined }), options),
    close: async () => {
      await colyseus.gracefullyShutdown(false);
      await thinkers.close();
      store.close();
    },
  };
}
