import { useState } from 'preact/hooks';
import { t } from '../../platform/online-text';
import { CODE_LENGTH, readCode } from '../../protocol/address';
import { Button, type Closable, Page, Status } from '../elements';
import { mount } from '../mount';
import { NameField } from './name';
import './online.css';

export interface Door extends Closable {
  name: string;
  /** The code of a table where a seat is waiting. */
  last: string | undefined;
  /** What was typed before, and why it was refused. */
  code: string;
  trouble: string;
  rename(name: string): void;
  /** Without a code, it opens a table. */
  enter(code?: string): void;
  /** Makes this the big screen of a table of party rounds. */
  party(): void;
}

function DoorPage({ name, last, code: typedBefore, trouble, rename, enter, party, close }: Door) {
  const [typed, setTyped] = useState(typedBefore);
  const [status, setStatus] = useState(trouble);
  const join = (event: Event): void => {
    event.preventDefault();
    const code = readCode(typed);
    if (code) enter(code);
    else setStatus(t('door.badCode', { count: CODE_LENGTH }));
  };
  return (
    <Page title={t('home.friends')} icon="friends" close={close}>
      <Status>{status}</Status>
      {last && (
        <Button class="go wide" onClick={() => enter(last)}>
          {t('door.back', { code: last })}
        </Button>
      )}
      <div class="ways">
        <form onSubmit={join}>
          <h3>{t('door.invited')}</h3>
          <input
            type="text"
            class="code"
            aria-label={t('door.code')}
            placeholder={t('door.code')}
            value={typed}
            maxLength={CODE_LENGTH * 2}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="wide" data-move>
            {t('door.join')}
          </button>
        </form>
        <div>
          <h3>{t('door.hosting')}</h3>
          <p>{t('door.about')}</p>
          <Button class="go wide" onClick={() => enter()}>
            {t('door.open')}
          </Button>
          <Button class="wide" onClick={party}>
            {t('door.party')}
          </Button>
        </div>
      </div>
      <NameField name={name} rename={rename} />
    </Page>
  );
}

/** Opens a table, or joins one by its code. */
export const doorPage = (door: Door): HTMLElement =>
  mount(
    <div class="online">
      <DoorPage {...door} />
    </div>,
  );
