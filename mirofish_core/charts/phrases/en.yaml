time: Simulated hours since the news broke
hour: Hour
public: Share of the public (%)
posted: Share of posts so far (%)
activity: Actions an hour
net: Support minus opposition (points)
effect: "{measure}: change from “{baseline}” (points, with 95% interval)"
change: Change since the start (points)
switched: Share of the public that switched (%)
better: better
worse: worse
sides: {support: Support, neutral: Undecided, oppose: Oppose}
acts: {posts: Posts, replies: Replies, shares: Reposts, votes: Likes, other: Other}
measures: {support: Support, opposition: Opposition, lead: Lead, voice: Share of voice, volume: Peak volume, reach: Reach}
observed: Observed
observed_time: "Hours from the last real post: observed before 0, simulated after"
observed_share: Share of posts (%)
