# Words that multiply the figure before them, as in "34 mil". Model-written.
1000: [k, thousand, grand, mil, mila, mille, tausend, tsd, duizend, tusen, tusind, tys, tysięcy, tisíc, ezer, bin, ribu,
  nghìn, тыс, тысяч, тысячи, 千, 천]
10000: [万, 萬, 만]
100000: [lakh, lakhs]
1000000: [million, millions, millionen, mio, millón, millones, milhão, milhões, milione, milioni, miljoen, juta, triệu,
  млн]
