sides: ["{who} supports {proposition}.", "{who} opposes {proposition}."]
someone: the speaker
scorn: This text blames or mocks people.
apology: The speaker apologises.
offer: The speaker makes a promise.
