g2048_add_module(engine g2048_rules)
