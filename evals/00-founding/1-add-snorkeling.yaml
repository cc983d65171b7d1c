# Model-written. One of the five founding cases.
name: add-snorkeling
tags: [founding, plain]
today: 2026-12-01
trip: {destination: St Martin, start_date: 2027-01-08, end_date: 2027-01-15}
say: Add snorkeling for Day 3
expect:
  added: {name: snorkel, date: 2027-01-10, time: 09:00}
