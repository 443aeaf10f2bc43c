leak: "内部文件泄露：{facts}"
withdrawal: "{option}已退出，不再是选项。"
quoting: "{name}：“{text}”"
