import { joinHosts } from './hosts';
import { ONLY_GAME } from './lib/only-game';
import { LANGUAGES, setLanguage } from './platform/language';
import { Parameters } from './platform/parameters';
import { openingQuery } from './platform/portals/first-visit';
import { followPreferences } from './platform/preferences';
import { CHOICES, overrideSettings } from './platform/settings';
import { linkStandManifest } from './platform/stand/manifest';
import { safeStorage } from './platform/storage/safe-storage';
import { toast } from './platform/toast';
import { openStorage } from './progress/open-storage';
import { FIRST_PLACE } from './quests/adventure';
import { GAMES } from './scenes/games';
import { App } from './scenes/shell/app';
import { SoloMode } from './scenes/shell/solo-mode';
import { bootStage, RENDERERS } from './scenes/stage/boot';

const parameters = new Parameters(openingQuery(location.search, FIRST_PLACE.id), toast);
const isStand = !ONLY_GAME && parameters.choice('mode', ['stand']) === 'stand';
// Before anything is read: even reading may set a damaged save aside.
if (isStand) safeStorage.confineTo('stand:');
const language = parameters.choice('lang', LANGUAGES);
if (language) overrideSettings({ language });

let app: App | undefined;
const redraw = (): void => app?.stage.redraw();
// Both wait on the browser, while the stage starts.
const prepared = followPreferences(redraw).then(() => (isStand ? undefined : openStorage(GAMES, redraw)));
joinHosts((event) => app?.send(event));
if (isStand) linkStandManifest();

void bootStage(parameters.choice('renderer', RENDERERS)).then(async (stage) => {
  await prepared;
  const speed = parameters.choice('speed', CHOICES.speed);
  const bots = parameters.choice('bots', CHOICES.bots);
  const pace = parameters.choice('pace', CHOICES.pace);
  overrideSettings({ ...(speed && { speed }), ...(bots && { bots }), ...(pace && { pace }) });
  const Mode = isStand ? (await import('./scenes/stand')).StandMode : SoloMode;
  if (isStand) await setLanguage();
  app = new App(stage, parameters);
  const mode = new Mode(app);
  app.join(isStand ? 'stand' : 'solo', mode);
  app.run();
  return mode.open();
});
