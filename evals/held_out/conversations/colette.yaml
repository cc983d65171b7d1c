# Model-written and held out: never tune against these.
# Colette, 63, Lyon; formal, French-flavoured English.
defaults:
  tags: [held-out]
  today: 2027-01-11
  trip: {destination: Vienna, start_date: 2027-09-07, end_date: 2027-09-12, travelers: 2, budget: 2400, currency: EUR}
  setup:
    - add_hotel: {name: Pension Nossek, cost: 145 a night}
    - add_activity: {name: Belvedere, day: 2, time: 10:00, cost: 18 each}
    - add_activity: {name: Opera, day: 2, time: 19:00, cost: 130 each}
    - add_activity: {name: Riding school, day: 4, time: 11:00, cost: 70}
    - add_to_list: {list: todo, items: [call the cat sitter]}
---
name: colette-01-i-would-like-a
say: "I would like a concert on Saturday at 20h30, 48 € per person."
expect:
  added: [{name: concert, day: 5, time: 20:30, cost: 96}]
---
name: colette-02-can-you-displace-the
say: "Can you displace the Belvedere to Thursday?"
expect:
  changed: {Belvedere: {day: 3}}
---
name: colette-03-please-suppress-the-riding
say: "Please suppress the riding school."
expect:
  removed: [Riding]
---
name: colette-04-what-is-the-total
say: "What is the total of our expenses?"
expect:
  reply: ["1,091"]
---
name: colette-05-we-arrive-at-the
say: "We arrive at the pension only on Wednesday."
expect:
  changed: {Nossek: {day: 2, nights: 4, cost: 580}}
---
name: colette-06-the-places-for-the
say: "The places for the opera are booked."
expect:
  changed: {Opera: {status: booked}}
---
name: colette-07-i-have-called-the
say: "I have called the cat sitter, it is done."
expect:
  changed: {sitter: {done: true}}
---
name: colette-08-we-are-passionate-about
say: "We are passionate about painting, but we detest shopping."
expect:
  brief: {interests: painting, avoid: shopping}
---
name: colette-09-a-train-from-vienna
say: "A train from Vienna to Munich on Sunday at 9h28."
expect:
  added: [{mode: train, destination: Munich, day: 6, time: 09:28}]
---
name: colette-10-please-invert-wednesday-and
say: "Please invert Wednesday and Friday."
expect:
  changed: {Belvedere: {day: 4}, Opera: {day: 4}, Riding: {day: 2}}
---
name: colette-11-our-budget-passes-to
say: "Our budget passes to 2 800 euros."
expect:
  trip: {budget: 2800}
---
name: colette-12-at-what-time-begins
say: "At what time begins the opera?"
expect:
  reply: ["19:00"]
---
name: colette-13-add-in-the-ideas
say: "Add in the ideas the Naschmarkt."
expect:
  added: [{name: Naschmarkt, kind: ideas}]
---
name: colette-14-ah-klimt-what-a
tags: [no-change]
say: "Ah, Klimt, what a marvel."
expect: {}
---
name: colette-15-i-saw-this-opera
tags: [no-change]
say: "I saw this opera in Paris in 1998."
expect: {}
---
name: colette-16-what-is-the-price
tags: [conversation]
say: ["What is the price of the pension?", "In fact it is 152 the night."]
expect:
  changed: {Nossek: {cost: 760}}
---
name: colette-17-add-a-lunch-at
tags: [conversation]
say: ["Add a lunch at Café Central on Thursday.", "At 13h, rather."]
expect:
  added: [{name: Central, day: 3, time: 13:00}]
---
name: colette-18-add-a-wine-tasting
tags: [conversation]
say: ["Add a wine tasting on Day 8.", "Pardon, Day 5.", "At 17h."]
expect:
  added: [{name: wine, day: 5, time: 17:00}]
---
name: colette-19-empty-the-wednesday
tags: [no-change, conversation]
say: ["Empty the Wednesday.", "No, I regret, undo."]
expect: {}
---
name: colette-20-when-is-the-riding
tags: [conversation]
say: ["When is the riding school?", "Put it on Saturday, same hour."]
expect:
  changed: {Riding: {day: 5, time: 11:00}}
---
name: colette-21-add-a-ball-on
tags: [no-change, conversation]
say: ["Add a ball on Saturday, 900 € each.", "No thank you."]
expect: {}
---
name: colette-22-we-will-be-three
tags: [conversation]
say: ["We will be three, with my sister.", "How much for the opera now?"]
expect:
  trip: {travelers: 3}
  reply: ["390"]
  changed: {Opera: {cost: 390}, Belvedere: {cost: 54}}
---
name: colette-23-in-the-suitcase-list
tags: [conversation]
say: ["In the suitcase list, add an evening dress.", "And the binoculars."]
expect:
  added: [{name: dress, kind: packing}, {name: binoculars, kind: packing}]
---
name: colette-24-add-a-guided-walk
tags: [conversation]
say: ["Add a guided walk Thursday at 15h.", "It lasts 2 hours.", "40 € for both."]
expect:
  added: [{name: walk, day: 3, time: 15:00, minutes: 120, cost: 40}]
---
name: colette-25-note-an-expense-of
tags: [conversation]
say: ["Note an expense of 34 € for the metro passes.", "No, 38."]
expect:
  added: [{name: metro, kind: expense, cost: 38}]
---
name: colette-26-we-do-not-wish
say: "We do not wish to begin the days before 10h."
expect:
  brief: {day_start: 10:00}
