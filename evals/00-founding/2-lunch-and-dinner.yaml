# Model-written. One of the five founding cases.
name: lunch-and-dinner
tags: [founding, several]
today: 2026-12-01
trip: {destination: St Martin, start_date: 2027-01-08, end_date: 2027-01-15}
say: Add lunch Day 2, dinner Day 3
expect:
  added:
    - {name: lunch, date: 2027-01-09, time: 12:30}
    - {name: dinner, date: 2027-01-10, time: 19:30}
