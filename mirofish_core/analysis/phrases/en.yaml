baseline: Say nothing
leak: It leaks
disclosure: Disclose it
at_hour: "{name}, hour {hour}"
and: " and "
concerns: what has happened
drafts:
  Apology: >-
    We are sorry. We have heard your concerns about {concerns}, and we will make changes to put
    them right.
  Rebuttal: >-
    The criticism is mistaken. The facts do not bear out the claims about {concerns}, and we stand
    by our position.
