# Model-written and held out: never tune against these. A parent dictating to a phone, in casual American English.
defaults:
  tags: [held-out]
  today: 2026-12-01
  trip: {destination: New York, start_date: 2027-06-17, end_date: 2027-06-20, travelers: 4, budget: 5000 USD}  # Thu to Sun
  setup:
    - add_activity: {name: Broadway show, day: 2, time: 19:00, duration_minutes: 150, cost: 520}
    - add_activity: {name: Bike rental, day: 3, time: 10:00, cost: 80}
---
name: nyc-ball-game
tags: [plain, activity]
say: throw in a Yankees game Saturday at 1:05 PM
expect:
  added: {name: yankees, date: 2027-06-19, time: 13:05}
---
name: nyc-picnic
tags: [plain, activity]
say: Gonna do a picnic in Central Park on 6/18 at noon
expect:
  added: {name: picnic, date: 2027-06-18, time: 12:00}
---
name: nyc-hotel
tags: [plain, hotel, money]
say: Add the Marriott Marquis hotel, June 17 to June 20, $329 a night
expect:
  added: {name: marriott, kind: hotel, date: 2027-06-17, nights: 3, cost: 987}
---
name: nyc-bump
tags: [plain, move]
say: bump the bike rental to 2pm
expect:
  changed: {bike: {time: 14:00}}
---
name: nyc-scratch
tags: [plain, remove]
say: Scratch the bike rental
expect:
  removed: bike
---
name: nyc-price
tags: [plain, money, update]
say: update the Broadway show cost to $640
expect:
  changed: {broadway: {cost: 640}}
---
name: nyc-undo
tags: [plain, history]
say: whoops undo the last change
expect:
  removed: bike
---
name: nyc-plan-sunday
tags: [plain, plan]
say: Can you plan out Sunday for us
expect:
  added:
    - {count: 1..4, date: 2027-06-20, located: true, cost: any}
    - {count: 0..1, date: 2027-06-20, name: lunch, cost: any}
---
name: nyc-run-on
tags: [several]
say: okay so add bagels Friday at 8 AM and then move the bike rental to Sunday oh and add dinner Saturday at 6
expect:
  changed: {bike: {date: 2027-06-20}}
  added:
    - {name: bagels, date: 2027-06-18, time: 08:00}
    - {name: dinner, date: 2027-06-19, time: 18:00}
---
name: nyc-half-hour-earlier
tags: [relative]
say: Start the bike rental 30 minutes earlier
expect:
  changed: {bike: {time: 09:30}}
---
name: nyc-instead-of
tags: [swap]
say: let's do mini golf instead of the bike rental
expect:
  removed: bike
  added: {name: mini golf, date: 2027-06-19, time: 10:00, cost: any}
---
name: nyc-number-three
tags: [recommend, follow-up]
say:
  - what's fun for kids around there
  - cool, add number 3 on Thursday at 3 PM
expect:
  added: {offered: 3, date: 2027-06-17, time: 15:00}
---
name: nyc-cut-short
tags: [refusal]
say:
  - We have to end the trip on June 18
  - nope never mind
expect:
  reply: nothing|not|won't|no change
---
name: nyc-grandma
tags: [no-change]
say: Grandma's driving down to Philly on Friday so she won't be around
expect: {}
---
name: nyc-should-we
tags: [no-change]
say: Do you think Saturday is too packed to add the zoo?
expect: {}
---
name: nyc-glad
tags: [no-change]
say: so glad we didn't cancel the Broadway show on Friday
expect: {}
