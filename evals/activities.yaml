# Model-written. Adding things to do.
defaults:
  tags: [activity]
  today: 2026-12-01
  trip: {destination: Lisbon, start_date: 2027-01-08, end_date: 2027-01-15, travelers: 2, budget: 2000 EUR}  # Fri to Fri
---
name: kayaking-with-time
tags: [plain]
say: add kayaking on day 4 at 3pm
expect:
  added: {name: kayak, kind: activity, day: 4, time: 15:00}
---
name: dinner-bare-hour
tags: [plain]
say: dinner on the 12th at 8
expect:
  added: {name: dinner, date: 2027-01-12, time: 20:00}
---
name: breakfast-last-day
tags: [plain]
say: can you put breakfast in on the last day please
expect:
  added: {name: breakfast, day: 8, time: 08:00}
---
name: weekday-afternoon
tags: [plain]
say: Add a walking tour on Tuesday afternoon
expect:
  added: {name: walking tour, date: 2027-01-12, time: 14:00}
---
name: half-past-seven
tags: [plain]
say: Pop in a fado show on the 11th of January at half past seven in the evening
expect:
  added: {name: fado, date: 2027-01-11, time: 19:30}
---
name: length-in-hours
tags: [plain]
say: schedule a 3 hour cooking class day 5 10am
expect:
  added: {name: cooking, day: 5, time: 10:00, minutes: 180}
---
name: from-and-to
tags: [plain]
say: wine tasting on Jan 13 from 4pm to 6pm
expect:
  added: {name: wine tasting, date: 2027-01-13, time: 16:00, minutes: 120}
---
name: known-sight-is-located
tags: [plain]
say: I want to visit Belem Tower on day 3 at 11am
expect:
  added: {name: belem, day: 3, time: 11:00, located: true}
---
name: typo-in-verb
tags: [plain]
say: ad yoga on day 2 at 7am pls
expect:
  added: {name: yoga, day: 2, time: 07:00}
---
name: american-date
tags: [plain]
say: Let's do brunch on 1/10 at 11:00 AM
expect:
  added: {name: brunch, date: 2027-01-10, time: 11:00}
---
name: all-day-outing
say: add an all day beach trip on day 6
expect:
  added: {name: beach, day: 6, all_day: true}
---
name: dinner-with-no-day
tags: [plain]
say: add a seafood dinner
expect:
  added: {name: dinner, day: 3..6, time: 19:30}
---
name: same-again-is-no-duplicate
setup: {add_activity: {name: Dinner, day: 3}}
say: add dinner on day 3
expect:
  reply: already
---
defaults:
  tags: [activity]
  today: 2026-12-01
  trip: {destination: Pune, start_date: 2027-02-10, end_date: 2027-02-14, travelers: 3, budget: 40000 INR}  # Wed to Sun
---
name: kindly-add
tags: [plain]
say: Kindly add Sinhagad trek on 13th Feb morning 6 am
expect:
  added: {name: sinhagad, date: 2027-02-13, time: 06:00}
---
name: meeting-dotted-time
tags: [plain]
say: client meeting thursday 14.30
expect:
  added: {name: meeting, date: 2027-02-11, time: 14:30}
---
name: third-day-lunch
tags: [plain]
say: lunch at Vaishali on the third day
expect:
  added: {name: lunch|vaishali, day: 3, time: 12:30}
---
name: tomorrow-under-way
tags: [plain]
today: 2027-02-10
say: add shopping tomorrow at 5pm
expect:
  added: {name: shopping, date: 2027-02-11, time: 17:00}
