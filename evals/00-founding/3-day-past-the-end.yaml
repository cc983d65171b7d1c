# Model-written. One of the five founding cases.
name: day-past-the-end
tags: [founding, plain, refusal]
today: 2026-12-01
trip: {destination: St Martin, start_date: 2027-01-08, end_date: 2027-01-15}
say: Add activity for Day 10
expect:
  reply: [8 days, Day 8]
