stop_words: >
  a about above after again against all also am an and any are aren as at be because been before
  being below between both but by can cannot could couldn d did didn do does doesn doing don down
  during each else ever few for from further had hadn has hasn have haven having he her here hers
  herself him himself his how however i if in into is isn it its itself just ll m may me might more
  most much must my myself no nor not now of off on once only onto or other our ours ourselves out
  over own per re s said same say says shall she should shouldn so some such t than that the their
  theirs them themselves then there these they this those though through to too under until up upon
  us ve very was wasn we were weren what when where whether which while who whom whose why will
  with within would wouldn yet you your yours yourself yourselves
endings: s es e ed ing ings y ies ied ly ion ions ment ments
