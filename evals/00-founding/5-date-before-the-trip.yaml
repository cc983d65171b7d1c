# Model-written. One of the five founding cases.
name: date-before-the-trip
tags: [founding, plain, refusal]
today: 2026-12-01
trip: {destination: St Martin, start_date: 2027-01-08, end_date: 2027-01-15}
say: Add dinner for Jan 5
expect:
  reply: before
