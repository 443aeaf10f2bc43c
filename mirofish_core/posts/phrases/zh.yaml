supports: 作者支持%s。
opposes: 作者反对%s。
