# A pair of characters is dropped if it is listed, or if either of its characters is.
stop_words: >
  的 了 吗 呢 吧 啊 是 在 我 你 您 他 她 它 们 这 那 也 很 把 被
  什么 怎么 怎样 如何 为什 为何 哪些 哪个 一个 一些 没有 可以 因为 所以 如果 虽然 而且 或者 以及
  已经 对于 关于 表示 认为 自己 其中 并且 然后
endings: ""
