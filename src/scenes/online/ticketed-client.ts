import { dropTicket, keepTicket, ticketFor } from '../../progress/tickets';
import type { Entry } from '../../protocol/messages';
import { type ClientListener, TableClient } from '../../remote/table-client';
import { FINAL_ENDINGS } from './refusals';

/** A line to a table that keeps this device's ticket, so that a reload finds the same seat. */
export class TicketedClient extends TableClient {
  code: string | undefined;

  constructor(
    server: URL,
    entry: Omit<Entry, 'version' | 'token' | 'watches'>,
    private readonly isBig: boolean,
    listener: Omit<ClientListener, 'admitted'>,
  ) {
    const { code } = entry;
    super(
      server,
      { ...entry, token: code && ticketFor({ code, isBig })?.token, watches: isBig },
      {
        ...listener,
        admitted: (admittedTo, token) => {
          this.code = admittedTo;
          keepTicket({ code: admittedTo, token, isBig });
        },
        ended: (ending) => {
          this.close(FINAL_ENDINGS.includes(ending));
          listener.ended(ending);
        },
      },
    );
    this.code = code;
  }

  override close(isForGood = false): void {
    const { code, isBig } = this;
    super.close();
    if (isForGood && code) dropTicket({ code, isBig });
  }
}
