# The keys and their meaning are those of en.yaml.
unsigned: 新闻报道
numbered: "网友{number}"
choice: {phrase: "{others}和{last}之间的选择", between: "、"}
life: {between: "，", age: "{}岁", household: "{}", stake: "最关心{}"}
frames:
  institution:
    record: ["现将相关报道转述如下：{point}", "报道是这样写的：{point}"]
  media:
    fact: ["{point}", "目前已知：{point}", "背景：{point}", "此事的另一个细节：{point}"]
  expert:
    record: ["以报道为准：{point}", "关于我本人，报道是这样写的：{point}"]
    fact:
      - "有个细节值得更多关注：{point}"
      - "一个被忽略的背景：{point}"
      - "先看已有的记录：{point}"
      - "下结论之前，不妨想想这一点：{point}"
  person:
    record: ["关于我，报道是这么说的：{point}", "有人问起，我就引用一下报道：{point}"]
    fact:
      - "别忘了这一点：{point}"
      - "我一直在想这件事：{point}"
      - "这事该让更多人知道：{point}"
      - "怕有人没看到：{point}"
  group:
    record: ["关于我们，报道是这样写的：{point}", "以报道为准：{point}"]
    fact: ["请别忘了这一点：{point}", "这事该让更多人知道：{point}"]
quoted: ["{name}：“{point}”", "用{name}的话说：“{point}”", "{name}表示：“{point}”"]
reported: ["关于{name}，报道称：{point}", "有关{name}的报道：{point}"]
doubts: ["我还没拿定主意，但这一点让我印象很深。{point}", "我很犹豫。总听到这样的说法。{point}", "做决定之前，我想多了解这一点。{point}"]
questions: ["{point}您对此怎么看？", "{point}您如何回应？", "{point}能否请您评论一下？"]
openers:
  institution:
    agree: ["感谢{name}。{point}", "确实如此。{point}", "赞同。{point}"]
    disagree: ["{name}，这并非全貌。{point}", "这份担忧可以理解，但立场不变。{point}", "恕难认同。{point}"]
    add: ["说明一下：{point}", "{name}，关于这一点：{point}", "补充说明：{point}"]
  media:
    add: ["补充一点背景。{point}", "还有相关消息。{point}", "更多情况。{point}"]
  expert:
    agree: ["{name}说得对。{point}", "同意，而且不止于此。{point}", "正是如此。{point}"]
    disagree: ["{name}，我的理解不同。{point}", "这个说法漏掉了一点。{point}", "恐怕得不出这个结论。{point}"]
    add: ["{name}，补充一点背景。{point}", "再补充一点。{point}", "这一点也有关系。{point}"]
  person:
    agree: ["没错。{point}", "{name}说得好。{point}", "对，还不止这些。{point}", "就是这样。{point}"]
    disagree: ["{name}，我不这么看。{point}", "抱歉，不是这样的。{point}", "这只说了一半。{point}", "这话我不同意。{point}"]
    add: ["还有一件事。{point}", "{name}，还有一点。{point}", "有一点值得一提。{point}"]
  group:
    agree: ["{name}，我们同意。{point}", "说得好。{point}", "对，还不止这些。{point}"]
    disagree: ["{name}，我们的看法不同。{point}", "这只说了一半。{point}"]
    add: ["我们想补充一点。{point}", "{name}，还有一点。{point}"]
