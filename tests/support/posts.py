"""An invented export of posts on the congestion charge, three quarters of them hostile."""

TEXTS = [
    "I oppose it, night nurses cannot catch buses",
    "@kit_92 I oppose it, night nurses cannot catch any buses",
    "Oppose! Small shops shut, ask Priya Nandakumar",
    "I support it, children deserve cleaner air",
]


def posts_export(rows=80):
    """One every quarter of an hour, ending at 19:45 if there are 80."""
    lines = [
        f'2026-03-14 {n // 4 % 24:02}:{n % 4 * 15:02},kit_{n},"{TEXTS[n % 4]}",{n % 3}'
        for n in range(rows)
    ]
    return "\n".join(["Date,Author,Full Text,Likes", *lines]).encode()
