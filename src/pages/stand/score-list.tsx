import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clearScores, type Entry, removeScore, todaysBoards } from '../../platform/stand/scores';
import { t } from '../../platform/stand/text';
import { Button, Row } from '../elements';
import { useRedraw } from '../hooks';

function ClearButtons({ cleared }: { cleared(): void }) {
  const row = useRef<HTMLDivElement>(null);
  const [step, setStep] = useState<'untouched' | 'asking' | 'kept' | 'cleared'>('untouched');
  // "Keep them" takes the place and the width of the first button, so a second press clears nothing.
  const [minWidth, setMinWidth] = useState('');
  useLayoutEffect(() => {
    if (step !== 'untouched') row.current?.querySelector<HTMLElement>('*')?.focus();
  }, [step]);
  const ask = (event: { currentTarget: HTMLElement }): void => {
    setMinWidth(`${event.currentTarget.offsetWidth}px`);
    setStep('asking');
  };
  const clear = (): void => {
    clearScores();
    cleared();
    setStep('cleared');
  };
  return (
    <div ref={row} class="page-row unwrapped">
      {(step === 'untouched' || step === 'kept') && <Button onClick={ask}>{t('operator.clear')}</Button>}
      {step === 'asking' && [
        <Button style={{ minWidth }} onClick={() => setStep('kept')}>
          {t('operator.keep')}
        </Button>,
        <Button onClick={clear}>{t('operator.confirm')}</Button>,
      ]}
      {step === 'cleared' && (
        <p role="status" tabIndex={-1}>
          {t('operator.cleared')}
        </p>
      )}
    </div>
  );
}

function Board({ round }: { round: string }) {
  const board = useRef<HTMLDivElement>(null);
  const [asked, ask] = useState<Entry>();
  const [told, tell] = useState<string>();
  useLayoutEffect(() => {
    if (asked || told !== undefined) board.current?.querySelector<HTMLElement>('[role="status"]')?.focus();
  }, [asked, told]);
  const answer = (text: string): void => {
    ask(undefined);
    tell(text);
  };
  const remove = (entry: Entry): void => {
    removeScore(round, entry);
    answer(t('operator.removed', entry));
  };
  const entries = todaysBoards()[round] ?? [];
  if (entries.length === 0 && !told) return null;
  return (
    <div ref={board} class="board">
      <h4>{t(`rounds.${round}.name`)}</h4>
      <Row>
        {entries.map((entry) => (
          <Button aria-label={t('operator.remove', entry)} onClick={() => ask(entry)}>
            <bdi>{entry.initials}</bdi> {entry.score} ×
          </Button>
        ))}
      </Row>
      <p role="status" tabIndex={-1}>
        {asked ? t('operator.askRemove', asked) : told}
      </p>
      {asked && (
        <Row>
          <Button onClick={() => answer('')}>{t('operator.keepOne')}</Button>
          <Button onClick={() => remove(asked)}>{t('operator.confirmOne')}</Button>
        </Row>
      )}
    </div>
  );
}

/** Today's scores, each of which can be removed, after asking. */
export function ScoreList({ boards }: { boards: readonly string[] }) {
  const redraw = useRedraw();
  return (
    <>
      {boards.map((round) => (
        <Board key={round} round={round} />
      ))}
      <ClearButtons cleared={redraw} />
    </>
  );
}
