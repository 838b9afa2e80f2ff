import { useEffect, useState } from 'preact/hooks';
import { PIN_DIGITS, secondsToWait, setPin, tryPin } from '../../platform/stand/pin';
import { t } from '../../platform/stand/text';
import { PinPad } from './pin-pad';

export function Unlock({ open }: { open(): void }) {
  const [isWrong, setWrong] = useState(false);
  // The wait as it was when it began: a count that ran down would never let a screen reader rest.
  const [wait, setWait] = useState(secondsToWait);
  useEffect(() => {
    const timer = setTimeout(() => setWait(secondsToWait()), wait * 1000);
    return () => clearTimeout(timer);
  }, [wait]);
  const submit = (pin: string): void => {
    if (tryPin(pin)) open();
    setWait(secondsToWait());
    setWrong(secondsToWait() === 0);
  };
  const complaint = wait > 0 ? t('pin.wait', { count: wait }) : isWrong ? t('pin.wrong') : '';
  return <PinPad prompt={t('pin.enter')} complaint={complaint} submit={submit} />;
}

/** Asks twice, since a slip would lock the operator out. */
export function ChoosePin({ done }: { done(isSaved: boolean): void }) {
  const [first, setFirst] = useState('');
  const [complaint, setComplaint] = useState('');
  const submit = (pin: string): void => {
    if (pin === first) done(setPin(pin));
    const isShort = pin.length < PIN_DIGITS.least;
    setComplaint(first ? t('pin.differ') : isShort ? t('pin.short', PIN_DIGITS) : '');
    setFirst(first || isShort ? '' : pin);
  };
  return (
    <PinPad prompt={first ? t('pin.repeat') : t('pin.choose', PIN_DIGITS)} complaint={complaint} submit={submit} />
  );
}
