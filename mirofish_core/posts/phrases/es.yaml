supports: El autor apoya %s.
opposes: El autor se opone a %s.
