stop_words: >
  a al algo algunas algunos ante antes aquel aquella aquí así aunque cada como cómo con contra cual
  cuál cuales cuando cuándo de del desde dice dijo donde dónde durante e el él ella ellas ello ellos
  en entre era eran es esa esas ese eso esos esta está estaba estaban estamos están estar estas estás
  este esto estos estoy fue fueron ha había habían han has hasta hay he hemos la las le les lo los
  más me mi mí mis mucho muchos muy nada ni no nos nosotros nuestra nuestras nuestro nuestros o os
  otra otras otro otros para pero poco por porque puede pueden que qué quien quién quienes se sea
  según ser será si sí sido sin sobre son soy su sus también tan tanto te ti tiene tienen toda todas
  todo todos tras tu tú tus u un una unas uno unos usted ustedes y ya yo
endings: >
  s es a o e as os ar er ir an en ado ada ados adas ido ida idos idas ando iendo aron ieron io
  acion aciones mente
