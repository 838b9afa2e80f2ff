import { useRef, useState } from 'preact/hooks';
import { chooseLogo, MOST_MEGABYTES, MOST_MEGAPIXELS, removeLogo, storedLogo } from '../../platform/stand/logo';
import { LONGEST_TEXTS, saveStandSettings, standSettings } from '../../platform/stand/settings';
import { t } from '../../platform/stand/text';
import { Button, Status } from '../elements';

export function TextField({ name }: { name: keyof typeof LONGEST_TEXTS }) {
  const [text, setText] = useState(standSettings()[name] ?? '');
  const [isSaved, setSaved] = useState(true);
  const most = LONGEST_TEXTS[name];
  const type = (typed: string): void => {
    setSaved(saveStandSettings({ [name]: typed.replace(/\s+/g, ' ').trim().slice(0, most) }));
    setText(typed);
  };
  return (
    <>
      <input
        type="text"
        value={text}
        maxLength={most}
        autocomplete="off"
        aria-label={t(`operator.${name}`)}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <Status>{isSaved ? text.length >= most && t('operator.full', { most }) : t('operator.notSaved')}</Status>
    </>
  );
}

export function LogoField() {
  const input = useRef<HTMLInputElement>(null);
  const [logo, setLogo] = useState(storedLogo);
  const [status, setStatus] = useState('');
  async function choose(field: HTMLInputElement): Promise<void> {
    const [file] = field.files ?? [];
    if (!file) return;
    const refusal = await chooseLogo(file);
    const values = { file: file.name, megabytes: MOST_MEGABYTES, megapixels: MOST_MEGAPIXELS };
    // So that the same file, once mended, can be chosen again.
    field.value = '';
    setLogo(storedLogo());
    setStatus(refusal ? `${t(`logo.${refusal}`, values)} ${t('logo.unchanged')}` : t('logo.saved'));
  }
  const remove = (): void => {
    removeLogo();
    setLogo(undefined);
    setStatus(t('logo.removed'));
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{t('logo.choose', { megabytes: MOST_MEGABYTES })}</Button>
      <input ref={input} type="file" accept="image/*" hidden onChange={(event) => choose(event.currentTarget)} />
      <Button disabled={!logo} onClick={remove}>
        {t('logo.remove')}
      </Button>
      {logo && <img src={logo.png} alt={t('operator.logo')} style={{ background: logo.backing }} />}
      <Status>{status}</Status>
    </>
  );
}
