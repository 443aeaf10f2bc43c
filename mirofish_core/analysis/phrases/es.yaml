baseline: No decir nada
leak: Se filtra
disclosure: Revelarlo
at_hour: "{name}, hora {hour}"
and: " y "
concerns: lo ocurrido
drafts:
  Disculpa: >-
    Lo sentimos. Hemos escuchado su preocupación por {concerns} y haremos cambios para
    remediarlo.
  Réplica: >-
    Las críticas se equivocan. Los hechos no respaldan lo que se dice sobre {concerns} y
    mantenemos nuestra postura.
