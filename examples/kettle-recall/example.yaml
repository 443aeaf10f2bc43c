title: Product recall
question: How will customers react to Hearthwell's handling of the kettle recall?
about: A kettle maker recalls a product after scalding injuries, and a leaked memo shows what it knew. Compare an apology, a rebuttal and silence.
