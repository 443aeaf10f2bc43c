leak: "Leaked from an internal document: {facts}"
withdrawal: "Withdrawn, and no longer an option: {option}."
quoting: "{name}: “{text}”"
