# Model-written. One of the five founding cases.
name: move-that-activity
tags: [founding, plain]
today: 2026-12-01
trip: {destination: St Martin, start_date: 2027-01-08, end_date: 2027-01-15}
setup:
  - add_activity: {name: Snorkeling, day: 2, time: 10:30, duration_minutes: 120}
say: Move that activity to Day 5
expect:
  changed:
    snorkeling: {date: 2027-01-12}
