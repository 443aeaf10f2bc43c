title: Congestion charge
question: What happens if the city brings in a congestion charge?
about: A city plans to charge drivers to enter its centre. Traders, taxi drivers, doctors and campaigners take sides.
