// Leads from the page that an invitation previews as to the game. It waits to be looked at, so that an app which loads the
// link unseen takes no seat.
{
  const UPDATE_PATIENCE_MS = 8000;

  /** The offline copy may be of a release that does not know the invitation's route. */
  const takeLatestRelease = async () => {
    const { serviceWorker } = navigator;
    if (!serviceWorker.controller) return;
    const replaced = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", resolve));
    const registration = await serviceWorker.ready;
    await registration.update();
    if (registration.installing ?? registration.waiting) await replaced;
  };

  const enter = async () => {
    if (document.hidden || ("prerendering" in document && document.prerendering)) return;
    await Promise.race([takeLatestRelease().catch(() => {}), new Promise((resolve) => setTimeout(resolve, UPDATE_PATIENCE_MS))]);
    // A messenger may have escaped the link's `#`.
    const route = (location.search + location.hash).replace("%23", "#").replace(/^[^#]*/, "");
    const file = location.pathname.endsWith("/index.html") ? "index.html" : "";
    location.replace(document.documentElement.dataset.top + file + route);
  };
  for (const type of ["visibilitychange", "prerenderingchange"]) document.addEventListener(type, enter);
  enter();
}
