title: Campus dispute
question: How will students and staff react to the closure of the night library?
about: A university ends overnight opening of its library to pay for counselling. Students occupy the building, and the staff are divided.
