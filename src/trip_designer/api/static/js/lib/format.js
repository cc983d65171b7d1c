// Dates, times and money in words. Times are cut from the API's local strings: the browser's zone plays no part.

const DAY = 86_400_000;
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const moneyFormats = new Map();

export const dateOf = (local) => local.slice(0, 10);
export const clockOf = (local) => local.slice(11, 16);
export const daysBetween = (first, last) => (Date.parse(dateOf(last)) - Date.parse(dateOf(first))) / DAY;
export const daysAfter = (date, days) => dateOf(new Date(Date.parse(date) + days * DAY).toISOString());

export const weekday = (date) => WEEKDAYS[new Date(dateOf(date)).getUTCDay()];
export const dayOfMonth = (date) => String(Number(date.slice(8, 10)));
export const dayAndMonth = (date) => `${dayOfMonth(date)} ${MONTHS[date.slice(5, 7) - 1]}`;
export const shortDate = (date) => `${weekday(date).slice(0, 3)} ${dayAndMonth(date)}`;
export const fullDate = (date) => `${dayAndMonth(date)} ${date.slice(0, 4)}`;

export function dateRange(first, last) {
  if (first === last) return fullDate(last);
  if (first.slice(0, 7) === last.slice(0, 7)) return `${dayOfMonth(first)}–${fullDate(last)}`;
  return `${first.slice(0, 4) === last.slice(0, 4) ? dayAndMonth(first) : fullDate(first)} – ${fullDate(last)}`;
}

/** The one thing that the browser's own zone decides. */
export function browserToday() {
  const now = new Date();
  return dateOf(new Date(now - now.getTimezoneOffset() * 60_000).toISOString());
}

export const zoneName = (zone) => `${zone.split("/").at(-1).replaceAll("_", " ")} time`;

export function duration(minutes) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, (rest || !hours) && `${rest} min`].filter(Boolean).join(" ");
}

/** How long ago a moment was, in its largest whole unit. */
export function ago(instant) {
  const minutes = Math.floor((Date.now() - instant) / 60_000);
  const [unit, size] = Object.entries({ day: 1440, hour: 60, minute: 1 }).find(([, size]) => minutes >= size) ?? [];
  return unit ? `${counted(Math.floor(minutes / size), unit)} ago` : "just now";
}

export function money({ amount, currency }) {
  if (!moneyFormats.has(currency)) {
    const style = { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" };
    moneyFormats.set(currency, new Intl.NumberFormat(currency === "INR" ? "en-IN" : "en", style));
  }
  return moneyFormats.get(currency).format(amount);
}

export const counted = (count, one, many = `${one}s`) => `${count} ${Number(count) === 1 ? one : many}`;
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const listed = (parts) => new Intl.ListFormat("en-GB").format(parts.map(String));
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
