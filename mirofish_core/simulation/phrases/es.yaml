leak: "Filtrado de un documento interno: {facts}"
withdrawal: "Se retira y deja de ser una opción: {option}."
quoting: "{name}: «{text}»"
