general_public: Público general
announced: "{party} ha anunciado: {thing}."
announced_by_nobody: "Se acaba de anunciar: {thing}."
everyone_else: Los demás
internal: "El documento interno dice: «{fact}»"
