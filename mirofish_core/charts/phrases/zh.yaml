time: 消息传出后的模拟小时数
hour: 小时
public: 公众占比（%）
posted: 累计发帖占比（%）
activity: 每模拟小时的行为数
net: 支持减反对（百分点）
effect: "{measure}：相对“{baseline}”的变化（百分点，含 95% 区间）"
change: 相对开始时的变化（百分点）
switched: 改变立场的公众占比（%）
better: 更好
worse: 更差
sides: {support: 支持, neutral: 未定, oppose: 反对}
acts: {posts: 发帖, replies: 回复, shares: 转发与引用, votes: 点赞与投票, other: 其他}
measures: {support: 支持率, opposition: 反对率, lead: 领先幅度, voice: 声量占比, volume: 峰值发帖量, reach: 触达率}
observed: 实际观测
observed_time: 距最后一条真实帖子的小时数：0 之前为实际观测，之后为模拟
observed_share: 帖子占比（%）
