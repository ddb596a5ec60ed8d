// The stars as a plan: days, their sessions, and talks that clash. Times are shown only in the
// build's words, so the browser's own zone has no say. A visit is one showing of a starred paper.
import { grouped } from "./groups.js";
import { editionName, editionOf } from "./names.js";

const UNSCHEDULED = "No session known";

/** A paper's showings. A star from before there was a plan has them only in words. */
export function showingsOf({ showings, slots = [] }) {
  const earlier = ([, name, line]) => ({ line, session: { id: name, name, time: {} } });
  return (showings ?? slots.map(earlier)).map((showing) => ({
    ...showing,
    hasOwnTime: "time" in showing,
    time: showing.time ?? showing.session.time,
  }));
}

const joined = (parts, separator = " · ") => parts.filter(Boolean).join(separator);

export const showingLines = (paper) =>
  showingsOf(paper).map(
    ({ line, session, time, where }) =>
      line ?? joined([session?.name, joined([time.date, time.hours], ", "), where]),
  );

/** What is left to say of a visit under its session's heading. */
export const placeOf = ({ line, hasOwnTime, time, where }) =>
  line ?? joined([hasOwnTime && (time.hours ?? time.date), where]);

export const hasZone = (moment) => /(?:Z|[+-]\d\d:\d\d)$/.test(moment);

/** Milliseconds. A time with no zone is read as UTC, which keeps it in order with its like. */
export const instant = (moment) => Date.parse(hasZone(moment) ? moment : `${moment}Z`);
const startOf = ({ start }) => (start ? instant(start) : 0);
const counting = new Intl.Collator("en", { numeric: true }).compare;

/** The visits in the order of a walk: by day and session, then by time, place and running order. */
function visitsOf(stars) {
  const visits = stars
    .filter((star) => !star.gone && !star.withdrawn)
    .flatMap((star) =>
      showingsOf(star).map((its, at) => ({ ...its, star, key: `${star.key} ${at}` })),
    )
    .filter((visit) => visit.session);
  return visits.sort(
    (a, b) =>
      counting(a.session.time.day ?? "undated", b.session.time.day ?? "undated") ||
      counting(editionName(a.star), editionName(b.star)) ||
      startOf(a.session.time) - startOf(b.session.time) ||
      counting(a.session.name, b.session.name) ||
      startOf(a.time) - startOf(b.time) ||
      counting(placeOf(a), placeOf(b)) ||
      (a.turn ?? 0) - (b.turn ?? 0),
  );
}

const sessionsOf = (visits) =>
  grouped(visits, ({ session }) => session.id).map(([, its]) => ({
    ...its[0].session,
    visits: its,
  }));

export const datedSessions = (stars) => sessionsOf(visitsOf(stars)).filter(({ time }) => time.day);

/** Returns `[name, stars, sessions]` for each day, then for each session that has no day. */
export function byDay(stars) {
  const visits = visitsOf(stars);
  const heading = ({ star, session: { name, time } }) =>
    joined([editionName(star), ...(time.day ? [time.date] : [name, time.date])]);
  const days = grouped(visits, heading).map(([name, its]) => [
    name,
    its.map((visit) => visit.star),
    sessionsOf(its),
  ]);
  const isPlanned = (star) =>
    visits.some((visit) => visit.star === star) && showingsOf(star).every((its) => its.session);
  const rest = stars.filter((star) => !isPlanned(star));
  return rest.length ? [...days, [UNSCHEDULED, rest]] : days;
}

// With no end known, a talk takes up only its first moment.
const endOf = (time) => (time.end ? instant(time.end) : startOf(time) + 1);

/** Whether two talks are on at once. Those of one session in one room follow each other. */
function isClash(one, other) {
  const isOnePlace = one.session.id === other.session.id && one.room === other.room;
  const isOneClock =
    editionOf(one.star.page) === editionOf(other.star.page) ||
    (hasZone(one.time.start) && hasZone(other.time.start));
  const overlap = startOf(one.time) < endOf(other.time) && startOf(other.time) < endOf(one.time);
  return one.star !== other.star && !isOnePlace && isOneClock && overlap;
}

/** By a talk's key, the stars that it clashes with. A poster can be seen before or after a talk. */
export function clashesAmong(stars) {
  const visits = visitsOf(stars).filter((visit) => visit.is_talk && visit.time.start);
  const rivals = (visit) => visits.filter((other) => isClash(visit, other)).map(({ star }) => star);
  return new Map(visits.map((visit) => [visit.key, rivals(visit)]).filter(([, its]) => its.length));
}
