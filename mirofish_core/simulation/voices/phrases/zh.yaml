# The keys and their meaning are those of en.yaml.
frames:
  institution:
    record: ["现将相关报道转述如下：“{point}”", "有关情况如报道所述：“{point}”"]
  media:
    fact: ["{point}", "目前已知：{point}", "背景：{point}", "此事的另一个细节：{point}"]
    cited: ["{name}：“{point}”", "{name}的立场：“{point}”", "{name}表示：“{point}”"]
  expert:
    record: ["以报道为准：“{point}”", "关于我本人，报道是这样写的：“{point}”"]
    fact:
      - "有个细节值得更多关注：{point}"
      - "一个被忽略的背景：{point}"
      - "先看已有的记录：{point}"
      - "下结论之前，不妨想想这一点：{point}"
  person:
    record: ["关于我，报道是这么说的：“{point}”", "有人问起，我就引用一下报道：“{point}”"]
    fact:
      - "别忘了这一点：{point}"
      - "我一直在想这件事：{point}"
      - "这事该让更多人知道：{point}"
      - "怕有人没看到：{point}"
      - "我最在意的是这个：{point}"
  group:
    record: ["关于我们，报道是这样写的：“{point}”", "以报道为准：“{point}”"]
    fact: ["请别忘了这一点：{point}", "这就是我们在意的原因：{point}", "这事该让更多人知道：{point}"]
crediting: ["正如{name}所说：“{point}”", "用{name}的话说：“{point}”", "{name}已经指出：“{point}”"]
openers:
  institution:
    agree: ["感谢{name}。{point}", "确实如此。{point}", "赞同。{point}"]
    disagree: ["{name}，这并非全貌。{point}", "这份担忧可以理解，但立场不变。{point}", "恕难认同。{point}"]
    add: ["说明一下：{point}", "{name}，关于这一点：{point}", "补充说明：{point}"]
    pivot: ["{name}，立场如下：{point}", "意见已收到。关键在于：{point}"]
  media:
    add: ["补充一点背景。{point}", "还有相关消息。{point}", "更多情况。{point}"]
    pivot: ["我们的看法：{point}", "在我们看来：{point}"]
  expert:
    agree: ["{name}说得对。{point}", "同意，而且不止于此。{point}", "正是如此。{point}"]
    disagree: ["{name}，我的理解不同。{point}", "这个说法漏掉了一点。{point}", "恐怕得不出这个结论。{point}"]
    add: ["{name}，补充一点背景。{point}", "再补充一点。{point}", "这一点也有关系。{point}"]
    pivot: ["我想换个角度看。{point}", "在我看来，问题不在这里。{point}"]
  person:
    agree: ["没错。{point}", "{name}说得好。{point}", "对，还不止这些。{point}", "就是这样。{point}"]
    disagree: ["{name}，我不这么看。{point}", "抱歉，不是这样的。{point}", "这只说了一半。{point}", "这话我不同意。{point}"]
    add: ["还有一件事。{point}", "{name}，还有一点。{point}", "有一点值得一提。{point}"]
    pivot: ["{name}，我的态度是这样的。{point}", "我只能这么说。{point}"]
  group:
    agree: ["{name}，我们同意。{point}", "说得好。{point}", "对，还不止这些。{point}"]
    disagree: ["{name}，我们的看法不同。{point}", "这只说了一半。{point}"]
    add: ["我们想补充一点。{point}", "{name}，还有一点。{point}"]
    pivot: ["{name}，我们的立场是这样的。{point}", "我们在意的是这一点。{point}"]
