// Starts the app, and shows the page that the address names.

import { currentUser, invitation, loadConfig, useInvitation, whenUserChanges } from "./lib/api.js";
import { clearToast } from "./lib/controls.js";
import { focusFirstField } from "./lib/dom.js";
import { addressOf, navigate, onNavigation } from "./lib/router.js";
import { askGuestName } from "./pages/guest.js";
import { tripUnderWay } from "./pages/home.js";
import { problemPage } from "./pages/problem.js";
import { sharedPage } from "./pages/shared.js";
import { signInPage } from "./pages/sign-in.js";
import { workspacePage } from "./pages/workspace.js";

let visit = new AbortController();

async function pageAt({ pathname, search }, signal) {
  const [, section, id] = pathname.split("/");
  useInvitation(null);
  await loadConfig();
  if (section === "shared") return sharedPage(id, signal);
  if (section === "invited") useInvitation(id);
  const user = await currentUser();
  // The installed app starts at this address.
  if (pathname === "/" && search === "?today") {
    history.replaceState(null, "", addressOf((await tripUnderWay())?.id));
    return pageAt(location, signal);
  }
  return workspacePage({
    user,
    tripId: section === "trips" ? id : invitation && user.trip_id,
    conversationId: section === "chat" ? id : new URLSearchParams(search).get("chat"),
    planning: section === "plan",
    signal,
  });
}

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  document.title = "Trip Designer";
  clearToast();
  const page = await pageAt(location, signal).catch((error) =>
    error.status === 401 && !invitation ? signInPage() : problemPage(error),
  );
  if (signal.aborted) return;
  document.getElementById("app").replaceChildren(...page);
  focusFirstField();
  if (invitation && document.querySelector(".itinerary")) askGuestName();
}

onNavigation(show);
whenUserChanges(() => navigate("/"));
await show();
// Afterwards, so that fetching the files for offline use does not slow the first page. Without it the app still works.
navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
