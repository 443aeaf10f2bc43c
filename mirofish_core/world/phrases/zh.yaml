general_public: 普通公众
announced: "{party}宣布：{thing}。"
announced_by_nobody: "最新消息：{thing}。"
everyone_else: 其他人
internal: "内部文件写道：“{fact}”"
