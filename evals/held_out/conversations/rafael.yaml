# Model-written and held out: never tune against these.
# Rafael, 29, Sao Paulo; casual, Portuguese-flavoured English.
defaults:
  tags: [held-out]
  today: 2027-01-11
  trip: {destination: Bangkok, start_date: 2027-02-15, end_date: 2027-02-21, travelers: 2, budget: 50000, currency: THB}
  setup:
    - add_hotel: {name: Riva Surya, cost: 3000 a night}
    - add_activity: {name: Grand Palace, day: 2, time: 09:00, cost: 500 each}
    - add_activity: {name: Thai massage, day: 2, time: 16:00, cost: 1200}
    - add_activity: {name: Muay Thai fight, day: 6, time: 19:00, cost: 1500 each}
    - add_to_list: {list: packing, items: [repellent, flip flops]}
---
name: rafael-01-hey-man-add-a
say: "hey man add a cooking class wednesday 10am, 1200 baht each"
expect:
  added: [{name: cooking, day: 3, time: 10:00, cost: 2400}]
---
name: rafael-02-put-the-massage-on
say: "put the massage on thursday"
expect:
  changed: {massage: {day: 4}}
---
name: rafael-03-how-much-we-spent
say: "how much we spent until now"
expect:
  reply: ["23,200"]
---
name: rafael-04-can-remove-the-palace
say: "can remove the palace"
expect:
  removed: [Palace]
---
name: rafael-05-tuesday-everything-min-later
say: "tuesday everything 30 min later"
expect:
  changed: {Palace: {time: 09:30}, massage: {time: 16:30}}
---
name: rafael-06-repellent-is-in-the
say: "repellent is in the bag already"
expect:
  changed: {repellent: {done: true}}
---
name: rafael-07-we-are-into-nightlife
say: "we are into nightlife"
expect:
  brief: {interests: nightlife}
---
name: rafael-08-train-to-ayutthaya-friday
say: "train to Ayutthaya friday 8h30"
expect:
  added: [{mode: train, destination: Ayutthaya, day: 5, time: 08:30}]
---
name: rafael-09-we-check-out-of
say: "we check out of the hotel saturday"
expect:
  changed: {Riva: {nights: 5, cost: 15000}}
---
name: rafael-10-what-time-is-the
say: "what time is the fight"
expect:
  reply: ["19:00"]
---
name: rafael-11-idea-for-later-floating
say: "idea for later: floating market"
expect:
  added: [{name: floating market, kind: ideas}]
---
name: rafael-12-insurance-was-reais-add
say: "insurance was 280 reais, add there"
expect:
  added: [{name: insurance, kind: expense, cost: 280, currency: BRL}]
---
name: rafael-13-call-this-trip-honeymoon
say: "call this trip Honeymoon"
expect:
  trip: {title: Honeymoon}
---
name: rafael-14-kkkk-perfect
tags: [no-change]
say: "kkkk perfect"
expect: {}
---
name: rafael-15-i-trained-muay-thai
tags: [no-change]
say: "i trained muay thai for 3 years"
expect: {}
---
name: rafael-16-add-rooftop-bar-friday
tags: [conversation]
say: ["add rooftop bar friday 10pm", "better 9"]
expect:
  added: [{name: rooftop, day: 5, time: 21:00}]
---
name: rafael-17-how-much-is-the
tags: [conversation]
say: ["how much is the fight?", "its 1800 each actually"]
expect:
  changed: {fight: {cost: 3600}}
---
name: rafael-18-add-snorkeling-on-day
tags: [conversation]
say: ["add snorkeling on day 9", "ops, day 5"]
expect:
  added: [{name: snorkel, day: 5}]
---
name: rafael-19-clear-tuesday
tags: [no-change, conversation]
say: ["clear tuesday", "no wait, go back"]
expect: {}
---
name: rafael-20-add-tuk-tuk-tour
tags: [conversation]
say: ["add tuk tuk tour thursday 6pm", "2000 for both", "Bia paid it"]
expect:
  added: [{name: tuk tuk, day: 4, time: 18:00, cost: 2000, paid_by: Bia}]
---
name: rafael-21-what-time-is-the
tags: [conversation]
say: ["what time is the massage", "cancel it"]
expect:
  removed: [massage]
---
name: rafael-22-add-a-yacht-party
tags: [no-change, conversation]
say: ["add a yacht party friday, 20000 each", "no man forget"]
expect: {}
---
name: rafael-23-hotel-is-per-night
tags: [conversation]
say: ["hotel is 2800 per night", "and whats the total now"]
expect:
  reply: ["22,000"]
  changed: {Riva: {cost: 16800}}
---
name: rafael-24-change-budget-to-k
tags: [conversation]
say: ["change budget to 60k", "hmm 55k is enough"]
expect:
  trip: {budget: 55000}
---
name: rafael-25-add-to-do-take
tags: [conversation]
say: ["add to do, take yellow fever vaccine", "until january 29", "and put passport in packing"]
expect:
  added: [{name: vaccine, kind: todo, due: 2027-01-29}, {name: passport, kind: packing}]
---
name: rafael-26-dinner-in-chinatown-wednesday
tags: [conversation]
say: ["dinner in chinatown wednesday", "at 8"]
expect:
  added: [{name: dinner, day: 3, time: 20:00}]
---
name: rafael-27-what-time-is-the
tags: [conversation]
say: ["what time is the palace", "put it 8:30"]
expect:
  changed: {Palace: {time: 08:30}}
---
name: rafael-28-add-boat-tour-sunday
tags: [conversation]
say: ["add boat tour sunday 10am", "400 each"]
expect:
  added: [{name: boat, day: 7, time: 10:00, cost: 800}]
