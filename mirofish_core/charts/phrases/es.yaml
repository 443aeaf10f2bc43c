time: Horas simuladas desde que se conoce la noticia
hour: Hora
public: Proporción del público (%)
posted: Proporción de lo publicado (%)
activity: Acciones por hora
net: Apoyo menos oposición (puntos)
effect: "{measure}: cambio frente a «{baseline}» (puntos, con intervalo del 95 %)"
change: Cambio desde el inicio (puntos)
switched: Proporción del público que cambió (%)
better: mejor
worse: peor
sides: {support: A favor, neutral: Indecisos, oppose: En contra}
acts: {posts: Publicaciones, replies: Respuestas, shares: Difusiones, votes: Me gusta, other: Otras}
measures: {support: Apoyo, opposition: Oposición, lead: Ventaja, voice: Cuota de voz, volume: Volumen máximo, reach: Alcance}
observed: Observado
observed_time: "Horas desde la última publicación real: observado antes de 0, simulado después"
observed_share: Porcentaje de publicaciones
