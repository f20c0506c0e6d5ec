g2048_add_module(formats g2048_game)
