g2048_add_module(train g2048_engine g2048_platform Threads::Threads m)
