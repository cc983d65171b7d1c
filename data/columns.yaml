# What people call the columns of their sheets, model-written. Case and punctuation do not count. A heading with two
# meanings takes the one that stands first, unless another column has it.

# `converted cost` follows from the cost and the rate, so it is known but not read.
itinerary:
  name: [title, activity, activities, activity name, event, event name, subject, summary, what, item, plan, plans,
    itinerary, things to do, attraction, sight, titel, aktivität, programm, nom, activité, nombre, actividad,
    description, place, details, route]
  hotel: [hotel name, accommodation, accomodation, lodging, stay, staying, sleep, sleeping, overnight, unterkunft,
    hébergement, alojamiento]
  flight: [flight number, flight no]
  morning: []
  afternoon: []
  evening: []
  breakfast: []
  lunch: []
  dinner: []
  date: [dates, start date, departure date, when, date time, date and time, datum, fecha, data, check in date]
  day: [trip day, day number, day no, tag, jour, día]
  time: [start time, departure time, dep time, check in time, at, hour, uhrzeit, zeit, heure, hora]
  start: [starts, start datetime, starts at, begin, begins, departure, departs, depart, dep, gate departure scheduled,
    scheduled departure, beginn]
  end: [ends, end datetime, ends at, finish, until, arrival, arrives, arrive, arr, gate arrival scheduled, scheduled
    arrival, ende]
  check in: []
  check out: []
  end date: [arrival date, arrival day, end day, check out date]
  end time: [arrival time, arr time, finish time, check out time]
  duration: [duration minutes, duration min, duration mins, duration hours, length, minutes, hours, dauer, durée]
  nights: [number of nights]
  all day: [all day event]
  kind: [type, segment type, typ, art, tipo]
  category: [categories, tags, kategorie, catégorie, categoría]
  mode: [transport mode]
  transport: [transportation, travel, by, getting there]
  from: [origin, departure city, departure airport, von]
  to: [destination, arrival city, arrival airport, nach, bis]
  location: [where, address, venue, place, city, town, ort, lieu, lugar]
  cost: [price, amount, total, total cost, total price, estimated cost, est cost, fare, fee, budget, preis, kosten,
    betrag, prix, coût, precio, costo]
  cost per night: [price per night, nightly rate]
  cost per person: [price per person]
  currency: [ccy, cur, währung, devise, moneda]
  exchange rate: []
  trip currency: []
  converted cost: []
  status: [booked, booking status, state]
  cancelled: [canceled]
  airline: [carrier]
  seat: [seat number]
  url: [link, website, google maps url]
  confirmation: [confirmation number, confirmation code, confirmation no, booking reference, booking ref, booking
    number, reference, ref, pnr]
  notes: [note, comments, comment, remarks, notizen, bemerkung, notas, description, details]
  time zone: [start time zone, zone, tz]
  end time zone: [arrival time zone]
  latitude: [lat]
  longitude: [lon, lng, long]

# A list of places, and the properties of a map's features.
places:
  name: [place name, title, business name, place, sight, attraction, poi, label, nom, nombre, nome]
  lat: [latitude, latitud, breitengrad, y]
  lon: [longitude, lng, long, longitud, längengrad, x]
  coordinates: [coords, lat lon, lat lng, lat long, gps, wkt, geometry, position, location]
  aliases: [alias, other names, also known as]
  category: [type, kind, tourism, amenity]
  description: [desc, notes, note, comment, comments, details, summary]
  cost_level: [price level]
  price: [cost, entry fee, fee, admission]
  minutes: [duration, duration minutes, visit minutes, visit length]
  renown: []
  hours: [opening hours, opening times, open]
  closed: [closed days, closed on]
  url: [website, link]
  currency: [ccy]

# What a `kind` cell may say.
kinds:
  activity: [activity, event, food, meal, meeting, restaurant, sight, sightseeing, tour]
  hotel: [accommodation, airbnb, hostel, hotel, lodging, stay, unterkunft]
  transport: [car hire, journey, rental car, transit, transport, transportation, travel]

# What a `status` cell may say.
statuses:
  booked: [1, booked, confirmed, gebucht, paid, reserved, ticketed, true, x, y, yes]
