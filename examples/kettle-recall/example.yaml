title: Product recall
question: How will customers react to Hearthwell's handling of the kettle recall?
about: A kettle maker recalls a product after scalding injuries, and a private memo says more than the press knows. Compare an apology, a rebuttal, a leak and silence.
