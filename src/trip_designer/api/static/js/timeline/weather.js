// Each day's weather and public holidays, under its heading, with the offer to spend a wet day indoors.

import { keep, recall } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, outsideLink } from "../lib/dom.js";
import { dotted } from "../lib/format.js";
import { icon } from "../lib/icons.js";
import { call, change } from "../trip/changes.js";
import { presentOf } from "../trip/clock.js";
import { daysOf } from "../trip/days.js";
import { everyMinute } from "../trip/live.js";

const FRESH_MILLISECONDS = 3_600_000;

export function addWeather(session, pane, signal) {
  let [weather, askedFor, askedAt] = [new Map(), null, 0];

  /** The weather follows from where the traveller is on which day, so most changes leave it as it is. */
  async function update() {
    if (!session.trip) return;
    const { id, start_date, end_date, destination, route, segments } = session.trip;
    const journeys = segments.filter(({ kind }) => kind === "transport").map((each) => [each.day, each.destination]);
    const subject = JSON.stringify([id, start_date, end_date, destination, route, journeys]);
    if (subject === askedFor && Date.now() - askedAt < FRESH_MILLISECONDS) return;
    [askedFor, askedAt] = [subject, Date.now()];
    const days = await fetchWeather(session);
    if (subject !== askedFor) return;
    weather = new Map(days.map((day) => [day.date, day]));
    draw();
  }

  function draw() {
    const today = presentOf(session.trip).date;
    let before = null;
    for (const day of daysOf(session.trip)) {
      const line = pane.querySelector(`.day[data-day="${day.number}"] > .weather`);
      const known = weather.get(day.date);
      // What is typical is the same all month, so it is said once for each town, and today.
      const isRepeat = known?.kind === "typical" && known.town === before?.town && known.summary === before.summary;
      fill(
        line,
        known && [
          known.source && (!isRepeat || day.date === today) && words(known),
          holidays(known),
          indoors(session, day, known),
        ],
      );
      before = known;
    }
  }

  session.on("trip", () => {
    if (weather.size) draw();
    update();
  });
  everyMinute(update, signal);
}

/** With no network, the last that was seen. The days are whole without it, so a failure is not reported. */
async function fetchWeather(session) {
  const path = `${session.pathOf()}/weather`;
  try {
    const { weather } = await session.ask(call("get_weather"));
    keep(path, weather);
    return weather;
  } catch {
    return (await recall(path))?.body ?? [];
  }
}

function words({ kind, summary, wet, source, url, as_of }) {
  const isForecast = kind === "forecast";
  const credit = Object.assign(outsideLink(url, source.split(":")[0]), { title: dotted(source, as_of) });
  const sky = wet ? "rain" : isForecast ? "sun" : "thermometer";
  return h("p", icon(sky), h("span", isForecast ? summary : `Usually ${summary}`, " · ", credit));
}

const holidays = (known) => known.holidays.map((name) => h("p.holiday", icon("spark"), `Public holiday: ${name}`));

function indoors(session, day, { wet }) {
  const sights = day.segments.filter(({ kind, category }) => kind === "activity" && category !== "meal");
  const isSheltered = sights.length && sights.every(({ tags }) => tags.includes("indoor"));
  if (!wet || isSheltered || day.date < presentOf(session.trip).date) return null;
  return button(
    ".small",
    () => change(session, [call("plan_days", { day: day.date, indoor: true })]),
    "Replan indoors",
  );
}
