// Follows the host's pages through sleep, lost networks and a host that is restarted.

const RETRY_MS = 1500;
// The host sends a beat every eight seconds.
const SILENCE_MS = 20000;

/**
 * `onPage` gets each newer page. `onTrouble` gets "offline", "closed", or "" once all is well.
 * `onBeat` is called whenever the host shows that it is there.
 */
export function follow(url, { onPage, onTrouble, onRefusal, onBeat = () => {} }) {
  let source, timer, revision, trouble = "", failures = 0;

  function report(now) {
    if (now !== trouble) onTrouble((trouble = now));
  }

  function connectIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  function take(update) {
    // The page's own words are part of its HTML.
    const language = update.page?.language ?? document.documentElement.lang;
    if (language !== document.documentElement.lang) return location.reload();
    // A tap's answer and the stream can overtake each other.
    if (update.page && update.revision > revision) {
      revision = update.revision;
      onPage(update.page);
    }
  }

  function alive() {
    failures = 0;
    report("");
    connectIn(SILENCE_MS);
    onBeat();
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    // A browser opens only six connections to one host, for all its tabs together.
    if (document.hidden) return;
    // An attempt that neither answers nor fails has hung.
    if (failures++ > 1) report(trouble || "offline");
    connectIn(SILENCE_MS / 4);
    source = new EventSource(url);
    source.onopen = () => (revision = -1);
    source.onmessage = (event) => {
      const update = JSON.parse(event.data);
      alive();
      take(update);
      // The page for strangers never changes, and its stream ends.
      if (!update.revision) {
        source.close();
        clearTimeout(timer);
      }
    };
    source.addEventListener("beat", alive);
    source.addEventListener("closed", () => report("closed"));
    source.onerror = () => {
      // The host answered and said no, so this is another game, with another room code.
      const refused = source.readyState === EventSource.CLOSED;
      source.close();
      if (refused && onRefusal) setTimeout(onRefusal, RETRY_MS);
      else connectIn(failures ? RETRY_MS : 0);
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
  return { take, connect };
}

/** Only HTTPS pages, and those on the host itself, may keep a screen on. */
export function keepAwake() {
  let lock = null;
  async function ask() {
    if (!document.hidden && lock?.released !== false) lock = await navigator.wakeLock?.request().catch(() => null);
  }
  document.addEventListener("visibilitychange", ask);
  // iOS grants it only during a tap.
  addEventListener("click", ask, true);
  ask();
}
