import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PIN_DIGITS } from '../../platform/stand/pin';
import { t } from '../../platform/stand/text';
import { Button, Status } from '../elements';

interface PinPadProps {
  prompt: string;
  complaint: string;
  submit(pin: string): void;
}

/** By the key's place too, since a French keyboard needs Shift for its digits. */
const digitOf = ({ key, code }: KeyboardEvent): string | undefined =>
  /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];

/** It holds no text field, in which a visitor would get the browser's menu and shortcuts back. */
export function PinPad({ prompt, complaint, submit }: PinPadProps) {
  const [digits, setDigits] = useState('');
  const pad = useRef<HTMLDivElement>(null);
  const focusOk = (): void => pad.current?.querySelector<HTMLElement>('.go')?.focus();
  const type = (digit: string): void => setDigits((typed) => (typed + digit).slice(0, PIN_DIGITS.most));
  const erase = (): void => setDigits((typed) => typed.slice(0, -1));
  const confirm = (): void => {
    setDigits('');
    if (digits) submit(digits);
  };
  useEffect(focusOk, []);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const digit = digitOf(event);
      if (digit && !event.repeat) type(digit);
      if (event.key === 'Backspace') erase();
      if (digit || event.key === 'Backspace') focusOk();
    };
    window.addEventListener('keydown', hear);
    return () => window.removeEventListener('keydown', hear);
  }, []);
  const key = (digit: string) => <Button onClick={() => type(digit)}>{digit}</Button>;
  return (
    <div class="pin-pad" ref={pad}>
      <div>
        <p aria-live="polite">{prompt}</p>
        <output aria-label={t('pin.typed', { count: digits.length })}>{'●'.repeat(digits.length)}</output>
        <Status>{complaint}</Status>
      </div>
      <div class="pin-keys">
        {[...'123456789'].map(key)}
        <Button onClick={erase}>{t('initials.erase')}</Button>
        {key('0')}
        <Button class="go" onClick={confirm}>
          {t('initials.sign')}
        </Button>
      </div>
    </div>
  );
}
