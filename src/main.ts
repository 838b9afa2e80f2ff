import { notify } from './platform/announcer';
import { LANGUAGES } from './platform/language';
import { Parameters } from './platform/parameters';
import { overrideSettings, SPEEDS } from './platform/settings';
import { App } from './scenes/app';
import { bootStage, RENDERERS } from './scenes/kit/boot';

const parameters = new Parameters(location.search, notify);
const speed = parameters.choice('speed', SPEEDS);
if (speed) overrideSettings({ speed });
document.documentElement.lang = parameters.choice('lang', LANGUAGES) ?? 'en';

void bootStage(parameters.choice('renderer', RENDERERS)).then((stage) => new App(stage, parameters).open());
