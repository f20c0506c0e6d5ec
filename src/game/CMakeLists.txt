g2048_add_module(game g2048_rules)
