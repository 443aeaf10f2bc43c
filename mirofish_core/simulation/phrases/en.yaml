leak: "Leaked from an internal document: {facts}"
withdrawal: "Withdrawn, and no longer an option: {option}."
so_far: "The story so far: {text}"
quoting: "{name}: “{text}”"
# Replies that make no point. Every list has the same length.
reactions:
  agreeing: [Exactly this., Well said., Couldn't agree more., That's how I see it too., Spot on.]
  disagreeing: [I don't buy that., Not how I see it at all., "Sorry, but no.", I disagree., That doesn't convince me.]
  unmoved: [Doesn't change my mind., I still think what I thought., "Noted, but I know where I stand.", My view is the same., "Read it, and I haven't moved."]
  unsure: [Not sure what to think., I'd want to know more., Hard to say., Still making my mind up., Following this.]
