general_public: General public
announced: "{party} has announced {thing}."
announced_by_nobody: "Just announced: {thing}."
everyone_else: Everyone else
internal: "The internal document says: “{fact}”"
