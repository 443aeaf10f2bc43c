title: Classroom
about: A lesson with raised hands and group work.
topic: how rumours spread
max_turns: 36
answers_per_step: 2
rule:
  order: {type: moderated, chair_continues: true}
  visibility: {type: groups, size: 2, turns: 2}
  selector: {type: moderated}
  updater: {type: basic}
  describer: {type: group_work}
people:
  - name: Dr Imani Vale
    role: chair
    brief: You teach media studies. Explain simply, take questions, and answer each one.
    points:
      - Surprise is a large part of it. People pass on what is new, and a false story is free to be newer than the truth.
      - A correction works best when it comes early and gives people another explanation to hold on to.
      - Followers help at the start, but the longest chains run through ordinary accounts.
      - Repeating a claim makes it feel familiar, and we mistake familiar for true.
      - Bots can give a story its first push, but people do most of the sharing.
  - name: Tomas
    brief: A sceptical student who wants evidence.
    points:
      - Why would a false story travel faster than a true one?
      - I only share something once I have found where it first came from.
      - Does repeating a claim in order to deny it make things worse?
  - name: Wen
    brief: A quiet student who runs the campus news account.
    points:
      - When our account posts a correction, hardly anyone sees it. Does a correction ever work?
      - I once shared an old photograph because a friend I trust had posted it.
  - name: Farah
    brief: A computing student who thinks in systems.
    points:
      - Is it not mostly bots doing the sharing?
      - I would slow the share button down by a few seconds and see what changes.
  - name: Luis
    brief: A talkative student who follows many influencers.
    points:
      - Do you need a lot of followers to start something big?
      - I pass things on when they make me angry, usually before I have read them.
agenda:
  - say: "Today's subject is {topic}. A rumour needs two things: a question that matters, and no good answer."
  - groups: true
    say: In pairs, think of something you passed on without checking. What made you do it?
  - say: Back together, please. Most of us share for social reasons, not because we have checked. Any last questions?
