import { useState } from 'preact/hooks';
import { language } from '../../platform/language';
import { playsCsv, type Separator, scoresCsv } from '../../platform/stand/csv';
import { isoDay, KEPT_DAYS } from '../../platform/stand/days';
import { KEPT_PLACES } from '../../platform/stand/scores';
import { t } from '../../platform/stand/text';
import { Button, Picker } from '../elements';
import { saveFile } from '../files';

export function ExportButtons() {
  const [chosen, choose] = useState<Separator>();
  const separator = chosen ?? (language() === 'en' ? 'comma' : 'semicolon');
  const save = (name: string, text: string): void =>
    saveFile(new File([text], `dungeon-night-${name}-${isoDay(new Date())}.csv`, { type: 'text/csv' }));
  return (
    <>
      <Button onClick={() => save('plays', playsCsv(separator))}>{t('csv.plays')}</Button>
      <Button onClick={() => save('scores', scoresCsv(separator))}>{t('csv.scores')}</Button>
      <p>{t('csv.about', { days: KEPT_DAYS, places: KEPT_PLACES })}</p>
      <Picker<Separator>
        label={t('csv.separator')}
        values={['comma', 'semicolon']}
        chosen={separator}
        nameOf={(name) => t(`csv.${name}`)}
        pick={choose}
      />
    </>
  );
}
