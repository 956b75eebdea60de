// Leads from the page that an invitation previews as to the game. It waits to be looked at, so that an app which loads the
// link unseen takes no seat.
{
  const enter = () => {
    if (document.hidden || ("prerendering" in document && document.prerendering)) return;
    // A messenger may have escaped the link's `#`.
    const route = (location.search + location.hash).replace("%23", "#").replace(/^[^#]*/, "");
    const file = location.pathname.endsWith("/index.html") ? "index.html" : "";
    location.replace(document.documentElement.dataset.top + file + route);
  };
  for (const type of ["visibilitychange", "prerenderingchange"]) document.addEventListener(type, enter);
  enter();
}
